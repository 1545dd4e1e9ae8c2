"""The parts that many pages share: names and shapes, the board, the gauges, and keying a colour or region."""

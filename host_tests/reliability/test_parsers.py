import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from soak import parsers, readers
from soak.table import command
from trashmate_tools.paths import RECORDS
from trashmate_tools.records import games
from trashmate_tools.records.lines import LARGEST_RECORD

RECORD = RECORDS / "coop-three-turns.game"
EXAMPLES = {"record": 150, "box": 150, "raw_save": 10, "checksummed_text": 20, "checksummed_values": 50}


@st.composite
def spoiled(draw, samples):
    """A sample in which some stretches are replaced by noise, or by another stretch."""
    data = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        start, other = (draw(st.integers(0, len(data))) for _ in range(2))
        new = draw(
            st.binary(max_size=9) | st.integers(-9, 999).map(b"%d".__mod__) | st.just(data[other:][:12])
        )
        data = data[:start] + new + data[start + draw(st.integers(0, 12)) :]
    return data


@pytest.mark.parametrize("reader", EXAMPLES)
def test_any_input_gets_a_result_or_a_refusal(reader):
    @settings(
        max_examples=EXAMPLES[reader],
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(spoiled(parsers.samples(reader)))
    def read(data):
        getattr(readers, reader)(data)

    read()


def test_the_check_notices_a_traceback(monkeypatch):
    monkeypatch.setattr(games, "split_lines", lambda text, source: [])
    with pytest.raises(IndexError):
        readers.record(RECORD.read_bytes())


WAYS_TO_SAVE = {
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "no final newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_record_reads_the_same_however_it_was_saved(way, tmp_path):
    path = tmp_path / "saved.game"
    path.write_bytes(WAYS_TO_SAVE[way]("# João’s game\n" + RECORD.read_text(encoding="utf-8")))
    assert command("replay", "--json", path) == (0, command("replay", "--json", RECORD)[1], "")


def test_a_record_over_a_megabyte_is_refused_unread(tmp_path, monkeypatch):
    path = tmp_path / "large.game"
    path.write_bytes(RECORD.read_bytes().ljust(LARGEST_RECORD, b"#"))
    assert command("replay", path)[0] == 0
    path.write_bytes(path.read_bytes() + b"#")
    monkeypatch.delattr(games, "split_lines")
    assert command("replay", path) == (2, "", f"{path}: the file is too large; the limit is 1 MB\n")

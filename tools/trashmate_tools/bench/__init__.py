"""`trashmate bench`: what play costs in presses, memory and time."""

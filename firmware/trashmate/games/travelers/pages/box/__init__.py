"""The list of box values, and the sizes of the tracks."""

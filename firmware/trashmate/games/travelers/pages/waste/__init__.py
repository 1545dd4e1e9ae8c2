"""New trash: the event cards, and cubes from the bag."""

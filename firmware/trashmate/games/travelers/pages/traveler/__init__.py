"""The Traveler: the screen between turns, his move, and the trail."""

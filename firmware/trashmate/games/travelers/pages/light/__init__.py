"""The pages of the Light game."""

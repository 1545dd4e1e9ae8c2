"""The score as it stands, and the pages that end a game."""

"""The volunteers' walk, and the check that follows it."""

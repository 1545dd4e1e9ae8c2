"""Plays the firmware by its keys, reading only its pages. The benchmark and the tests both use it."""

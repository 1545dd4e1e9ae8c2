"""Diving, and the die."""

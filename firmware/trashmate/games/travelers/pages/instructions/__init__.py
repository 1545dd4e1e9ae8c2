"""Telling players what to do on the table."""

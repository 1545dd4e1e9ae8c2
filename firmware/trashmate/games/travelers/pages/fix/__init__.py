"""Fix: the table is always right, so anything that the device tracks can be set."""

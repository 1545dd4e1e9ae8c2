"""The artists: where their art goes, and the NGO that brings them trash."""

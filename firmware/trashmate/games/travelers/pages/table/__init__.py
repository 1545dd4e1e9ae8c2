"""How the table must look: for Pack up, for Undo, and in place of repeated instructions."""

"""Goal cards: claiming them, tracking them, and learning what they need."""

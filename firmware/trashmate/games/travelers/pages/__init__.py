"""The pages, by subject. `steps.py` says which one asks for each step."""

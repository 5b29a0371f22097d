"""The exact value of every move."""

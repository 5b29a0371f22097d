"""The words for everything that a person reads."""

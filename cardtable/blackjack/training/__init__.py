"""Judging a player's decisions, and the drills."""

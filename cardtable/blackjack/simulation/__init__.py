"""Plays a table millions of times, to see what a way of playing is worth."""

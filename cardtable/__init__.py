"""Blackjack, Mastermind and grade statistics in a full-screen terminal app."""

__version__ = "0.3.1"

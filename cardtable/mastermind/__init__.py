"""Mastermind: boards, scoring and the engine."""

"""The Mastermind screens, and the drawings that only they use."""

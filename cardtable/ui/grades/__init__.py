"""The grade screens, and the drawings that only they use."""

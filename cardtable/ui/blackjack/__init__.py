"""The blackjack screens, and the drawings that only they use."""

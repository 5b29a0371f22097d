"""The strategies, the hint and the review. `results`, `limits` and `reasons` need no NumPy."""

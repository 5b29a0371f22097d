"""Widgets draw what they are shown, and report clicks upward."""

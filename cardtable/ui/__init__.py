"""The full-screen app. Screens send commands and draw views; none knows a rule."""

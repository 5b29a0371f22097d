"""The records screen and replays."""

"""Why something was not done, as a reason code. The words are in `locales`."""

from enum import Enum
from typing import Any


class Refusal(Exception):
    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        """It crosses from the worker process as a pickle."""
        return type(self), (self.reason,), {"details": self.details}


class IllegalMove(Refusal):
    """A well-formed command that the rules do not allow now."""


class BadInput(Refusal):
    """Text or a value that could never be right."""


class MovedOn(Exception):
    """Raised by `save` when another copy of the app has played on. It brings the newer state."""

    def __init__(self, state: Any) -> None:
        super().__init__()
        self.state = state

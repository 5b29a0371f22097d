"""Why the solver refuses something."""

from enum import Enum, auto


class Reason(Enum):
    UNKNOWN_STRATEGY = auto()
    THREADS_OUT_OF_RANGE = auto()
    WHOLE_TOO_LARGE = auto()
    POSITION_TOO_LARGE = auto()

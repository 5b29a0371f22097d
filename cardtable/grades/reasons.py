"""Why a sheet refuses something."""

from enum import Enum, auto


class Reason(Enum):
    NOT_A_GRADE = auto()
    NOT_A_NUMBER = auto()
    AMBIGUOUS_NUMBER = auto()
    NUMBER_TOO_LONG = auto()
    MAXIMUM_NOT_POSITIVE = auto()
    PERCENT_OF_OTHER_MAXIMUM = auto()
    UNKNOWN_CHOICE = auto()
    TOO_MANY_YEARS = auto()
    TOO_MANY_GRADES = auto()
    TOO_MANY_SCORES = auto()
    LAST_YEAR = auto()
    LAST_GRADE = auto()
    NO_SUCH_CELL = auto()
    NO_SCORES = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    OTHER_KIND_OF_SHEET = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()

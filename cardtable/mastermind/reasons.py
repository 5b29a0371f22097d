"""Why the board refuses something."""

from enum import Enum, auto


class Reason(Enum):
    PEGS_OUT_OF_RANGE = auto()
    COLOURS_OUT_OF_RANGE = auto()
    TRIES_OUT_OF_RANGE = auto()
    TOO_FEW_COLOURS = auto()
    NOT_A_COLOUR = auto()
    WRONG_LENGTH = auto()
    REPEATED_COLOUR = auto()
    GAME_IN_PLAY = auto()
    NO_GAME = auto()
    IMPOSSIBLE_ANSWER = auto()
    ANSWERS_CONFLICT = auto()
    TOO_MANY_KEY_PEGS = auto()
    NOT_A_CLUE = auto()
    NO_SUCH_ROW = auto()
    NOT_A_GAME_ID = auto()

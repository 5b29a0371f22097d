"""Why a described hand or shoe cannot be analysed."""

from enum import Enum, auto


class Reason(Enum):
    INVALID_CARD = auto()
    TOO_MANY_ALIKE = auto()
    HAND_NEEDS_UP_CARD = auto()
    HAND_TOO_SHORT = auto()
    HAND_TOO_LONG = auto()
    HAND_IS_BUST = auto()
    ACES_ARE_NOT_VALUED = auto()
    TOO_MANY_ACE_VALUES = auto()
    ACE_VALUE_MISSING = auto()
    DEALER_DRAWS_LAST = auto()
    NO_HOLE_CARD_FITS = auto()
    SHOE_TOO_THIN = auto()

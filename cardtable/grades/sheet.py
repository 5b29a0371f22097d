"""A sheet, and the edits that change it. Each edit holds what it replaced, so it can be undone."""

from decimal import Decimal
from enum import StrEnum

from msgspec import Struct

from cardtable.engine.protocol import BaseEvent
from cardtable.grades.cutoffs import PRESETS, Cutoffs

FIRST_YEARS, FIRST_GRADES = 5, 8
MAX_YEARS, MAX_GRADES, MAX_SCORES = 50, 40, 10_000
MAX_UNDO = 1000

Year = tuple[str | None, ...]
"""None is a slot with no grade in it yet."""


class Kind(StrEnum):
    LETTERS = "letters"
    SCORES = "scores"


class Grading(Struct, frozen=True):
    scale: str | None = None
    """Until one is picked, every scale that fits is shown."""
    maximum: Decimal | None = None
    cutoffs: Cutoffs = PRESETS[0]


class YearsReplaced(BaseEvent, frozen=True):
    start: int
    old: tuple[Year, ...]
    new: tuple[Year, ...]


class ScoresReplaced(BaseEvent, frozen=True):
    start: int
    old: tuple[Decimal, ...]
    new: tuple[Decimal, ...]


class GradingReplaced(BaseEvent, frozen=True):
    old: Grading
    new: Grading


Change = YearsReplaced | ScoresReplaced | GradingReplaced


class Edited(BaseEvent, frozen=True):
    """One step of the undo history."""

    changes: tuple[Change, ...]


class Undone(BaseEvent, frozen=True):
    pass


class Redone(BaseEvent, frozen=True):
    pass


Event = Edited | Undone | Redone


class Sheet(Struct, frozen=True):
    kind: Kind
    years: tuple[Year, ...] = ()
    scores: tuple[Decimal, ...] = ()
    grading: Grading = Grading()
    past: tuple[Edited, ...] = ()
    future: tuple[Edited, ...] = ()


def new_sheet(kind: Kind) -> Sheet:
    years = ((None,) * FIRST_GRADES,) * FIRST_YEARS
    return Sheet(kind, years if kind is Kind.LETTERS else ())

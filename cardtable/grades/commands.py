"""What a user can ask of a sheet. Years, slots and scores are counted from zero."""

from msgspec import Struct

from cardtable.grades.cutoffs import Cutoffs


class SetGrades(Struct, frozen=True):
    """Write letters from this slot on. Each further line of the text is the next year."""

    year: int
    slot: int
    text: str


class ClearGrade(Struct, frozen=True):
    year: int
    slot: int


class AddGrade(Struct, frozen=True):
    year: int


class RemoveGrade(Struct, frozen=True):
    year: int
    slot: int


class AddYear(Struct, frozen=True):
    pass


class RemoveYear(Struct, frozen=True):
    year: int


class RandomGrades(Struct, frozen=True):
    passing_only: bool = False


class PickScale(Struct, frozen=True):
    name: str | None


LetterCommand = (
    SetGrades
    | ClearGrade
    | AddGrade
    | RemoveGrade
    | AddYear
    | RemoveYear
    | RandomGrades
    | PickScale
)


class SetScores(Struct, frozen=True):
    """Put the text's scores in the place of this one, or after the last."""

    index: int
    text: str


class RemoveScore(Struct, frozen=True):
    index: int


class ClearScores(Struct, frozen=True):
    pass


class RandomScores(Struct, frozen=True):
    pass


class SetMaximum(Struct, frozen=True):
    """Empty text leaves the maximum to be assumed from the scores."""

    text: str


class PickCutoffs(Struct, frozen=True):
    cutoffs: Cutoffs


ScoreCommand = SetScores | RemoveScore | ClearScores | RandomScores | SetMaximum | PickCutoffs


class Undo(Struct, frozen=True):
    pass


class Redo(Struct, frozen=True):
    pass


Command = LetterCommand | ScoreCommand | Undo | Redo

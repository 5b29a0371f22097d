"""What a teacher can ask of a gradebook. Columns go by their titles, students by row number."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from msgspec import Struct

from cardtable.grades import commands as sheet
from cardtable.grades.gradebook.book import Field, MakeUp, Scaling, Table
from cardtable.grades.gradebook.policy import Policy


class SetMark(Struct, frozen=True):
    """A number, a percentage, `17/20` or `EX`. Empty text clears the mark."""

    row: int
    column: str
    text: str


class ToggleExcused(Struct, frozen=True):
    row: int
    column: str


class RestoreMark(Struct, frozen=True):
    """Back to what the file held."""

    row: int
    column: str


class ToggleLateness(Struct, frozen=True):
    """Between forgiving it and counting it."""

    row: int
    column: str


class PasteMarks(Struct, frozen=True):
    """Lines of cells between tabs. A line that starts with a name or id goes to that student."""

    rows: Sequence[int]
    """From the cursor down, in the order on screen."""
    column: str
    text: str


class SetField(Struct, frozen=True):
    row: int
    field: Field
    text: str


class AddStudents(Struct, frozen=True):
    """A name a line. After it, between tabs, may come an id, a section and an e-mail address."""

    text: str


class RemoveStudent(Struct, frozen=True):
    row: int


class ToggleStudent(Struct, frozen=True):
    """Between being excluded and counting."""

    row: int


class SetLetter(Struct, frozen=True):
    """Empty text takes the letter off."""

    row: int
    letter: str
    note: str = ""


class AddColumn(Struct, frozen=True):
    title: str
    maximum: str


class RenameColumn(Struct, frozen=True):
    column: str
    title: str


class RemoveColumn(Struct, frozen=True):
    column: str


class SetMaximum(Struct, frozen=True):
    column: str
    text: str


class SetPolicy(Struct, frozen=True):
    policy: Policy


class GradeBy(Struct, frozen=True):
    """A policy of this one column, with what it is out of."""

    column: str
    maximum: Decimal


class AddCurve(Struct, frozen=True):
    column: str | None
    """None is the total."""
    kind: Scaling
    text: str = ""
    """The points to add, or the mean to reach. The top mark goes to the maximum, if empty."""
    factor: tuple[int, int] | None = None
    """From a preview of this command, which spares reading the whole class again."""


class RemoveCurve(Struct, frozen=True):
    index: int


class AddMakeUp(Struct, frozen=True):
    make_up: MakeUp


class RemoveMakeUp(Struct, frozen=True):
    index: int


class Merge(Struct, frozen=True):
    newer: Table
    keep_own: Mapping[tuple[int, str], bool] = {}
    """The answer to each conflict, by row and column."""
    exclude_departed: bool = True


Undo = sheet.Undo
Redo = sheet.Redo
PickScale = sheet.PickScale
MarkCommand = SetMark | ToggleExcused | RestoreMark | ToggleLateness | PasteMarks
StudentCommand = SetField | RemoveStudent | ToggleStudent | SetLetter
ColumnCommand = RenameColumn | RemoveColumn | SetMaximum
CurveCommand = AddCurve | RemoveCurve | AddMakeUp | RemoveMakeUp
Edit = (
    MarkCommand
    | StudentCommand
    | ColumnCommand
    | CurveCommand
    | AddStudents
    | AddColumn
    | SetPolicy
    | GradeBy
    | PickScale
    | Merge
)
Command = Edit | Undo | Redo

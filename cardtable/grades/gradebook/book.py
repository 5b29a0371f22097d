"""A gradebook: the table as it was read, and over it what the teacher has changed.

A student keeps one row number for good, so a removed student leaves a gap in `rows`.
"""

from collections.abc import Callable, Sequence
from decimal import Decimal
from enum import StrEnum, auto

from msgspec import Struct, field
from msgspec.structs import replace

from cardtable.grades.cells import Cells
from cardtable.grades.gradebook.policy import Policy
from cardtable.grades.roster import LeftOut
from cardtable.grades.sheet import Grading


class Field(StrEnum):
    NAME = auto()
    ID = auto()
    EMAIL = auto()
    SECTION = auto()


class Column(Struct, frozen=True):
    title: str
    """As written. No other column has it."""
    name: str
    """Without the id or the maximum that a platform adds."""
    maximum: Decimal | None = None
    is_total: bool = False
    """The platform worked it out from other columns, so no `*` matches it."""


COURSE_CELLS = ("codes", "terms", "credits", "points")


class Courses(Struct, frozen=True):
    """What a long list of courses has beside its marks. It bears on one column's figures only."""

    codes: Cells
    terms: Cells
    credits: Cells
    points: Cells
    planned: frozenset[int] = frozenset()


def courses_of(cells_named: Callable[[str], Cells], planned: frozenset[int]) -> Courses | None:
    """None where the list has none of them."""
    codes, terms, credit, points = parts = list(map(cells_named, COURSE_CELLS))
    return Courses(codes, terms, credit, points, planned) if any(parts) or planned else None


class Table(Struct, frozen=True):
    """Cells that are lacking, or that end before the last row, are empty."""

    size: int = 0
    people: dict[Field, Cells] = {}
    details: dict[str, Cells] = {}
    """The file's own columns of names and ids, under their titles."""
    columns: tuple[Column, ...] = ()
    marks: dict[str, Cells] = {}
    lateness: dict[str, Cells] = {}
    """In seconds."""
    left_out: tuple[LeftOut, ...] = ()
    courses: Courses | None = None
    sources: tuple[bytes | None, ...] = ()
    """The paths of the files that it came from, which no export may replace. None is unknown."""


class Scaling(StrEnum):
    ADD = auto()
    MEAN = auto()
    TOP = auto()


class Curve(Struct, frozen=True):
    """Its factor is fixed when it is applied, so a later edit moves no other student."""

    column: str | None
    """None is the total."""
    kind: Scaling
    amount: Decimal
    """The points that it adds, or what it took the mean or the top mark to."""
    factor: tuple[int, int] = (1, 1)


class MakeUp(Struct, frozen=True):
    column: str
    source: str
    only_if_better: bool = True


class Setup(Struct, frozen=True):
    """What holds for the whole class."""

    size: int = 0
    """Rows past the table's are students that the teacher added."""
    columns: tuple[Column, ...] = ()
    policy: Policy = field(default_factory=Policy)
    curves: tuple[Curve, ...] = ()
    make_ups: tuple[MakeUp, ...] = ()
    grading: Grading = field(default_factory=Grading)
    """The column in view, and the scale that a column of letters is averaged on."""


class Standing(StrEnum):
    COUNTED = auto()
    EXCLUDED = auto()
    """Listed, but in no figure and in nothing that is handed in."""
    REMOVED = auto()


class HandLetter(Struct, frozen=True):
    letter: str
    note: str = ""


class Edits(Struct, frozen=True, omit_defaults=True):
    """What the teacher has changed for one student."""

    fields: dict[Field, str] = {}
    marks: dict[str, str] = {}
    forgiven: frozenset[str] = frozenset()
    """The columns whose lateness costs nothing."""
    letter: HandLetter | None = None
    standing: Standing = Standing.COUNTED


UNEDITED = Edits()


def cell(cells: Cells | None, row: int) -> str:
    return cells[row] if cells is not None and row < len(cells) else ""


def padded(cells: Cells | None, size: int) -> list[str]:
    texts = [] if cells is None else list(cells)
    texts += [""] * (size - len(texts))
    return texts


class Gradebook(Struct, frozen=True):
    table: Table = field(default_factory=Table)
    setup: Setup = field(default_factory=Setup)
    edits: dict[int, Edits] = {}

    @property
    def policy(self) -> Policy:
        return self.setup.policy

    @property
    def titles(self) -> list[str]:
        return [column.title for column in self.setup.columns]

    @property
    def rows(self) -> Sequence[int]:
        """The students that are listed."""
        return self._rows_but(self.rows_with(Standing.REMOVED))

    @property
    def counted(self) -> Sequence[int]:
        return self._rows_but(self.rows_with(Standing.REMOVED, Standing.EXCLUDED))

    def rows_with(self, *standings: Standing) -> set[int]:
        return {row for row, edits in self.edits.items() if edits.standing in standings}

    def _rows_but(self, gone: set[int]) -> Sequence[int]:
        if not gone:
            return range(self.setup.size)
        rows = list(range(self.setup.size))
        for row in sorted(gone, reverse=True):
            del rows[row]
        return rows

    def of(self, row: int) -> Edits:
        return self.edits.get(row, UNEDITED)

    def field(self, row: int, which: Field) -> str:
        return self.of(row).fields.get(which, cell(self.table.people.get(which), row))

    def fields(self, which: Field) -> list[str]:
        """By row number."""
        texts = padded(self.table.people.get(which), self.setup.size)
        for row, edits in self.edits.items():
            texts[row] = edits.fields.get(which, texts[row])
        return texts

    def label(self, row: int) -> str:
        return next(filter(None, (self.field(row, which) for which in Field)), str(row + 1))

    def mark(self, row: int, title: str) -> str:
        return self.of(row).marks.get(title, cell(self.table.marks.get(title), row))

    def marks(self, title: str) -> list[str]:
        """By row number."""
        texts = padded(self.table.marks.get(title), self.setup.size)
        for row, edits in self.edits.items():
            texts[row] = edits.marks.get(title, texts[row])
        return texts

    def seconds_late(self, row: int, title: str) -> str:
        return "" if title in self.of(row).forgiven else cell(self.table.lateness.get(title), row)

    def lateness(self, title: str) -> list[str]:
        """By row number."""
        texts = padded(self.table.lateness.get(title), self.setup.size)
        for row, edits in self.edits.items():
            if title in edits.forgiven:
                texts[row] = ""
        return texts

    def set_up(self, **changes: object) -> "Gradebook":
        return replace(self, setup=replace(self.setup, **changes))

    def with_edits(self, changed: dict[int, Edits]) -> "Gradebook":
        edits = self.edits | changed
        for row in changed:
            if edits[row] == UNEDITED:
                del edits[row]
        return replace(self, edits=edits)

    def edited(self, row: int, **changes: object) -> "Gradebook":
        return self.with_edits({row: replace(self.of(row), **changes)})

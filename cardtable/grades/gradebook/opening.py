"""A gradebook from a file's class, or from a class sheet with weights for its columns."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from msgspec.structs import replace

from cardtable.grades.cells import Cells
from cardtable.grades.class_list import ClassList, MarkColumn
from cardtable.grades.cutoffs import assumed_maximum
from cardtable.grades.gradebook.book import (
    COURSE_CELLS,
    Column,
    Edits,
    Field,
    Gradebook,
    Setup,
    Standing,
    Table,
    courses_of,
    padded,
)
from cardtable.grades.gradebook.marks import meaning
from cardtable.grades.gradebook.policy import Category, Missing, Policy, with_fail
from cardtable.grades.reading import Texts
from cardtable.grades.roster import Column as RosterColumn
from cardtable.grades.roster import Roster
from cardtable.grades.sheet import Gap, Grading

_MISSING = {Gap.LEAVE_OUT: None, Gap.ZERO: Missing.ZERO, Gap.REWEIGH: Missing.SKIP}


def from_class(read: ClassList) -> Gradebook:
    people = zip(Field, (read.names, read.ids, read.emails, read.sections), strict=True)
    table = Table(
        len(read.names),
        {which: Cells(texts) for which, texts in people if any(texts)},
        {title: Cells(texts) for title, texts in read.details.items()},
        tuple(Column(c.title, c.name, c.maximum, c.is_total) for c in read.columns),
        {column.title: Cells(_plain(column)) for column in read.columns},
        {c.title: _seconds(c.lateness) for c in read.columns if c.lateness},
        read.left_out,
    )
    return Gradebook(table, Setup(table.size, table.columns))


def _plain(column: MarkColumn) -> Sequence[str]:
    """A number that only its column could explain, such as 1,050, is written out."""
    written = {
        text: f"{number:f}"
        for text, number in column.meanings.items()
        if isinstance(number, Decimal) and meaning(text)[0] != number
    }
    return list(map(written.get, column.cells, column.cells)) if written else column.cells


def _seconds(lateness: Sequence[int]) -> Cells:
    texts = {seconds: str(seconds or "") for seconds in set(lateness)}
    return Cells(list(map(texts.__getitem__, lateness)))


def from_roster(roster: Roster, grading: Grading, source: bytes | None = b"") -> Gradebook:
    """Each weighted column becomes a category of its own."""
    names = Cells(list(map(roster.name, range(roster.size)))) if len(roster.names) > 1 else None
    table = Table(
        roster.size,
        {Field.NAME: names or roster.names[0]} if roster.names else {},
        columns=tuple(Column(c.title, c.title, c.maximum, c.is_sum) for c in roster.columns),
        marks={column.title: column.cells for column in roster.columns},
        left_out=roster.dropped,
        courses=courses_of(partial(getattr, roster), roster.planned),
        sources=() if source == b"" else (source,),
    )
    return regraded(table, roster, grading)


def regraded(table: Table, roster: Roster, grading: Grading) -> Gradebook:
    """The roster's table under one of the gradings that its sheet has had."""
    columns = tuple(
        Column(c.title, c.title, _maximum(c, grading), c.is_sum) for c in roster.columns
    )
    categories = tuple(Category(title, weight, (title,)) for title, weight in grading.weights)
    policy = Policy(categories, _MISSING[grading.gap], cutoffs=with_fail(grading.cutoffs))
    rest = replace(grading, weights=(), maxima=(), excluded=(), gap=Gap.LEAVE_OUT)
    excluded = dict.fromkeys(grading.excluded, Edits(standing=Standing.EXCLUDED))
    return Gradebook(table, Setup(table.size, columns, policy, grading=rest), excluded)


def _maximum(column: RosterColumn, grading: Grading) -> Decimal | None:
    """A weighted column that was taken to be out of 100 stays so."""
    stated = dict(grading.maxima).get(column.title, column.maximum)
    if stated or column.title not in dict(grading.weights):
        return stated
    texts = Texts(column.without(grading.excluded))
    scores = texts.numbers.values()
    if texts.maximum or not scores or column.is_sum:
        return texts.maximum
    return assumed_maximum(min(scores), max(scores), grading.percent_above)


def graded_by(book: Gradebook, title: str, maximum: Decimal) -> Gradebook:
    """The total is this one column."""
    columns = [replace(c, maximum=maximum) if c.title == title else c for c in book.setup.columns]
    policy = replace(book.policy, category=(Category(title, Decimal(100), (title,)),))
    return book.set_up(columns=tuple(columns), policy=policy)


def as_roster(book: Gradebook, title: str) -> tuple[Roster, Grading]:
    """For `analysis`, which averages one column on a scale or by credits."""
    size, courses = book.setup.size, book.table.courses
    columns = (
        RosterColumn(c.title, Cells(book.marks(c.title)), c.maximum or None, c.is_total)
        for c in book.setup.columns
        if c.title == title
    )
    roster = Roster(
        size, tuple(columns), (Cells(book.fields(Field.NAME)),), dropped=book.table.left_out
    )
    if courses:
        parts = {name: getattr(courses, name) for name in COURSE_CELLS}
        whole = {name: Cells(padded(cells, size)) for name, cells in parts.items() if cells}
        roster = replace(roster, planned=courses.planned, **whole)
    excluded = tuple(sorted(book.rows_with(Standing.EXCLUDED, Standing.REMOVED)))
    return roster, replace(book.setup.grading, column=title, excluded=excluded)

"""The lists on the class's page."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from rich.cells import cell_len

from cardtable.grades.cutoffs import PERCENT
from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.gradebook.figures import Assignment, ClassFigures
from cardtable.grades.gradebook.marks import NoScore
from cardtable.grades.gradebook.student import breakdown
from cardtable.grades.rounding import round_half_up
from cardtable.grades.statistics import Summary
from cardtable.grades.text import gradebook as text
from cardtable.grades.text.figures import amount
from cardtable.grades.widgets.upright_bars import Bars
from cardtable.services.translate import number, percent, printable, tr
from cardtable.toolkit.canvas import clip
from cardtable.toolkit.long_table import GAP, Column, Row, Rows

NAME_WIDTH, SIDE_BY_SIDE_WIDTH = 26, 66


class Listed(NamedTuple):
    rows: Rows
    students: Sequence[int] = ()
    """The student on each row."""
    bars: Bars = Bars("", ())


def just_under(book: Gradebook, figures: ClassFigures) -> Listed:
    students = [row for rows in figures.just_under.values() for row in rows]

    def row(place: int) -> Row:
        student = breakdown(book, students[place])
        assert student.next_letter
        letter, gap = student.next_letter
        total, own = text.total_text(book, student.grade.total), student.grade.letter or "–"
        own = tr("{letter} by hand", letter=own) if student.grade.by_hand else own
        return Row((book.label(student.row), total, own, letter, text.gap_text(gap)))

    columns = (
        Column(tr("Student"), grows=True),
        Column(tr("Total"), True),
        Column(tr("Letter")),
        Column(tr("Just under")),
        Column(tr("Short by"), True),
    )
    return Listed(Rows(columns, len(students), row, object()), students)


def lacking(book: Gradebook, work: dict[int, list[str]]) -> Listed:
    students = list(work)
    names = {column.title: column.name for column in book.setup.columns}

    def row(place: int) -> Row:
        grade = breakdown(book, at := students[place]).grade
        titles = [names[title] for title in work[at]]
        what = ", ".join(titles) or text.why_no_total(book, grade)
        name, total = clip(book.label(at), NAME_WIDTH), text.total_text(book, grade.total)
        return Row((name, total, grade.letter or "", number(len(titles)), what))

    columns = (
        Column(tr("Student")),
        Column(tr("Total"), True),
        Column(tr("Letter")),
        Column(tr("Empty"), True),
        Column("", grows=True),
    )
    return Listed(Rows(columns, len(students), row, object()), students)


def _middle(summary: Summary | None) -> Sequence[str]:
    """The mean and the median."""
    if summary is None:
        return "––"
    return [number(round_half_up(one, 1)) for one in (summary.mean, summary.median)]


def _without_common_words(names: Sequence[str]) -> list[str]:
    """A platform starts each section's name with the course's."""
    words = [name.split() for name in names]
    alike = list(takewhile(lambda same: len(set(same)) == 1, zip(*words, strict=False)))
    return [" ".join(own[len(alike) :] or own) or "–" for own in words]


def sections(figures: ClassFigures) -> Listed:
    """A column for each if they fit, and else a row for each."""
    names = [*_without_common_words(list(figures.sections)), tr("All")]
    groups, letters = [*figures.sections.values(), figures.whole], figures.whole.counts
    titles = (tr("Count"), tr("Mean"), tr("Median"), *letters)

    def row(place: int) -> Row:
        group = groups[place]
        counts = (number(group.counts.get(letter, 0)) for letter in letters)
        return Row((names[place], number(group.size), *_middle(group.totals.summary), *counts))

    summaries = zip(names, (group.totals.summary for group in groups), strict=True)
    means = [(name, round_half_up(summary.mean, 1)) for name, summary in summaries if summary]
    bars = Bars(tr("Mean total"), means, full=PERCENT)
    if sum(max(cell_len(name), len("100.0")) + GAP for name in names) <= SIDE_BY_SIDE_WIDTH:
        cells = (row(place).cells[1:] for place in range(len(groups)))
        rows = list(map(Row, zip(titles, *cells, strict=True)))
        columns = (Column(tr("Section")), *(Column(name, True, grows=True) for name in names))
        return Listed(Rows(columns, len(rows), rows.__getitem__, object()), bars=bars)
    columns = (Column(tr("Section"), grows=True), *(Column(title, True) for title in titles))
    return Listed(Rows(columns, len(groups), row, object()), bars=bars)


def assignments(found: Sequence[Assignment]) -> Listed:
    def row(place: int) -> Row:
        one = found[place]
        share, most = one.mean_percent, one.column.maximum
        cells = (
            one.column.name,
            "–" if most is None else amount(most),
            *_middle(one.summary),
            "–" if share is None else percent(float(share / 100)),
            number(one.lacks.get(NoScore.EMPTY, 0)),
            number(one.lacks.get(NoScore.EXCUSED, 0)),
            number(one.late),
        )
        return Row(cells, "" if one.category else "quiet")

    titles = (tr("Out of"), tr("Mean"), tr("Median"), "%", tr("Empty"), "EX", tr("Late"))
    columns = (Column(tr("Column"), grows=True), *(Column(title, True) for title in titles))
    shares = ((one.column.name, one.mean_percent) for one in found if not one.column.is_total)
    means = [(name, round_half_up(share, 0)) for name, share in shares if share is not None]
    bars = Bars(tr("Mean, in per cent"), means, full=PERCENT)
    return Listed(Rows(columns, len(found), row, object()), bars=bars)


def removals(book: Gradebook) -> dict[c.Edit, str]:
    """The command that takes each adjustment off, with what that adjustment is."""
    found: dict[c.Edit, str] = {}
    for place, curve in enumerate(book.setup.curves):
        found[c.RemoveCurve(place)] = text.curve_text(book, curve)
    for place, make_up in enumerate(book.setup.make_ups):
        found[c.RemoveMakeUp(place)] = text.make_up_text(book, make_up)
    for row, edits in sorted(book.edits.items()):
        if (own := edits.letter) and row in book.rows:
            parts = (book.label(row), tr("{letter} by hand", letter=own.letter), own.note)
            found[c.SetLetter(row, "")] = printable(" · ".join(filter(None, parts)))
    return found


def adjustments(book: Gradebook) -> Listed:
    rows = [Row((words,)) for words in removals(book).values()]
    return Listed(Rows((Column("", grows=True),), len(rows), rows.__getitem__, object()))

"""What the cells of a gradebook's grid hold. A cell is worked out when it is first asked for."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len

from cardtable.grades.gradebook.book import Column, Field, Gradebook, Standing
from cardtable.grades.gradebook.grading import Grade, grade
from cardtable.grades.gradebook.marks import EXCUSED, NoScore
from cardtable.grades.gradebook.student import Mark, marks_of
from cardtable.grades.text.figures import amount
from cardtable.grades.text.gradebook import cell_text, field_title, total_text
from cardtable.services.translate import printable, tr
from cardtable.toolkit.canvas import clip

Subject = Column | Field | None
"""What a column of the grid holds. None is the total, with its letter."""

LATE, MISSING, EDITED, DOUBTFUL, EXCLUDED = "↓", "□", "*", "!", "×"
SIGNS_WIDTH, WIDEST_MARK, WIDEST_FIELD, SAMPLE = 4, 14, 26, 50


class Cell(NamedTuple):
    text: str
    style: str = ""


def legend() -> list[tuple[str, str]]:
    return [
        ("(8)", tr("dropped")),
        (LATE, tr("late")),
        (EXCUSED, tr("excused")),
        (MISSING, tr("missing")),
        (EDITED, tr("edited")),
        (DOUBTFUL, tr("check")),
    ]


class Layout:
    """The name, the marks, the other fields and the total. All but the first and last scroll."""

    def __init__(self, book: Gradebook) -> None:
        fields = (Field.ID, Field.SECTION, Field.EMAIL)
        self.subjects: list[Subject] = [Field.NAME, *book.setup.columns, *fields, None]
        self.total = len(self.subjects) - 1
        self.widths = [_width(book, subject) for subject in self.subjects]
        self.titles = list(map(_title_lines, self.subjects, self.widths))
        self.header = max(map(len, self.titles))
        """Its height. The last line has the maximums."""
        self.starts = [0, *accumulate(self.widths[1:-1], initial=0)]
        """Of each column that scrolls, from the first of them."""

    def in_sight(self, x: int, room: int) -> range:
        """Whole columns only, since half a number reads as another."""
        first = min(bisect_left(self.starts, x, 1), self.total - 1)
        end = bisect_left(self.starts, self.starts[first] + room + 1, 1) - 1
        return range(first, max(end, first + 1))


def _titles(subject: Subject) -> tuple[str, str]:
    if isinstance(subject, Column):
        maximum = "" if subject.maximum is None else f"/{amount(subject.maximum)}"
        return printable(subject.name), maximum
    return field_title(subject) if subject else tr("Total"), ""


def _halves(title: str) -> tuple[str, ...]:
    """Broken at the space that leaves it narrowest."""
    breaks = [(title[:at], title[at + 1 :]) for at, sign in enumerate(title) if sign == " "]
    return min([(title,), *breaks], key=lambda lines: max(map(cell_len, lines)))


def _title_lines(subject: Subject, width: int) -> tuple[str, ...]:
    title, maximum = _titles(subject)
    return (title, maximum) if cell_len(title) <= width - 2 else (*_halves(title), maximum)


def _width(book: Gradebook, subject: Subject) -> int:
    title, maximum = _titles(subject)
    sample = range(min(book.setup.size, SAMPLE))
    if subject is None:
        letters = max((cell_len(letter) for letter, _ in book.policy.cutoffs), default=0)
        return max(cell_len(title) + 2, 10 + min(max(letters, 2), WIDEST_MARK))
    if isinstance(subject, Field):
        texts = [title, *(book.field(row, subject) for row in sample)]
        return min(max(map(cell_len, texts)), WIDEST_FIELD) + 3
    texts = [f"{maximum}.", "88.8"] if maximum else [book.mark(r, subject.title) for r in sample]
    widest = max(map(cell_len, [*texts, EXCUSED])) + SIGNS_WIDTH
    lines = [title] if cell_len(title) <= widest else _halves(title)
    return min(max(widest, *(cell_len(line) + 2 for line in lines)), WIDEST_MARK + 1)


class MarkCells:
    """Of one gradebook, which never changes."""

    def __init__(self, book: Gradebook) -> None:
        self.book = book
        self._grades: dict[int, Grade] = {}

    def after(self, book: Gradebook) -> "MarkCells":
        """It keeps the grades of the students whom an edit has left alone."""
        cells, was = MarkCells(book), self.book
        if book.setup is was.setup and book.table is was.table:
            kept = (row for row in self._grades if book.of(row) is was.of(row))
            cells._grades = {row: self._grades[row] for row in kept}
        return cells

    def grade(self, row: int) -> Grade:
        if row not in self._grades:
            if len(self._grades) > 4 * SAMPLE:
                del self._grades[next(iter(self._grades))]
            self._grades[row] = grade(self.book, row)
        return self._grades[row]

    def mark(self, row: int, column: Column) -> Mark:
        return next(marks_of(self.book, row, self.grade(row), [column]))

    def line(self, row: int, subjects: Sequence[Subject], widths: Sequence[int]) -> list[Cell]:
        columns = [subject for subject in subjects if isinstance(subject, Column)]
        marks, cells = marks_of(self.book, row, self.grade(row), columns), []
        is_out = self.book.of(row).standing is Standing.EXCLUDED
        for subject, width in zip(subjects, widths, strict=True):
            if isinstance(subject, Column):
                cells.append(_mark_cell(next(marks), width))
            elif subject is None:
                cells.append(self._total_cell(row, width, is_out))
            else:
                text = self.book.label(row) if subject is Field.NAME else ""
                text = printable((text or self.book.field(row, subject))[: 2 * width])
                sign = EXCLUDED if is_out and subject is Field.NAME else " "
                cells.append(Cell(padded(sign + text, width)))
        return [Cell(cell.text, "quiet") for cell in cells] if is_out else cells

    def _total_cell(self, row: int, width: int, is_out: bool) -> Cell:
        result = self.grade(row)
        if is_out:
            return Cell(padded(f"{EXCLUDED:>7}", width))
        total = total_text(self.book, result.total)
        letter = printable(result.letter or "") + EDITED * bool(result.by_hand)
        return Cell(padded(f"{total:>7} {letter}", width), "strong")


def padded(text: str, width: int, *, right: bool = False) -> str:
    text = clip(text, width)
    gap = " " * (width - cell_len(text))
    return gap + text if right else text + gap


def _mark_cell(mark: Mark, width: int) -> Cell:
    is_missing = mark.lack is NoScore.EMPTY and not mark.is_extra
    is_unread = mark.lack in (NoScore.NOT_UNDERSTOOD, NoScore.UNMARKED) and mark.column.maximum
    is_doubtful = bool(mark.is_over or is_unread)
    before = EDITED * (mark.was is not None or mark.is_forgiven) + "(" * mark.is_dropped
    after = f"{')' * mark.is_dropped + LATE * bool(mark.days_late) + DOUBTFUL * is_doubtful:2}"
    signs = {NoScore.EXCUSED: EXCUSED, NoScore.EMPTY: MISSING * is_missing, NoScore.UNMARKED: "?"}
    text = signs[mark.lack] if mark.lack in signs else cell_text(mark.text)
    style = "bad" if is_missing or is_doubtful else "accent" if EDITED in before else ""
    whole = before + clip(text, width - len(before + after)) + after
    return Cell(padded(whole, width, right=True), "quiet" if mark.is_dropped else style)

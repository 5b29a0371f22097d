"""Rows of text as a table: its titles, and its body without the rows that are no student."""

from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from itertools import compress, count, islice, pairwise

from cardtable.engine.refusal import BadInput
from cardtable.grades.cutoffs import PERCENT
from cardtable.grades.files.footers import footers
from cardtable.grades.files.grid import Grid
from cardtable.grades.files.header import NAMING, find_header, is_blank, is_result, role_in_title
from cardtable.grades.files.limits import MAX_ROWS
from cardtable.grades.files.options import Role
from cardtable.grades.files.reasons import Reason
from cardtable.grades.files.vocabulary import POSTING, READ_ONLY, SPECIAL_ROWS
from cardtable.grades.numbers import numbers_among
from cardtable.grades.roster import LeftOut
from cardtable.grades.words import Why, fold, why_no_mark

SAMPLE, HEAD = 200, 1000
MOST_RAGGED = 1000
_LABELS = SPECIAL_ROWS.maxima | SPECIAL_ROWS.others
_SUSPICIOUS = frozenset(
    dressing.format(label.replace(" ", space))
    for label in (*_LABELS, *SPECIAL_ROWS.beside_others, "", "-", "na", "n/a", "test", "student")
    for space in " \xa0"
    for dressing in ("{}", "{}:", "{}：", "{}.", "**{}**")
)


def unique(titles: list[str]) -> list[str]:
    """A column with no title goes by its number, and a repeated title gets one."""
    taken: dict[str, None] = {}
    for number, text in enumerate(titles, 1):
        title = " ".join(text.split()) or str(number)
        while title in taken:
            title = f"{title} [{number}]"
        taken[title] = None
    return list(taken)


def described(at: int, row: list[str], why: Why) -> LeftOut:
    name, *values = [" ".join(cell.split()) for cell in row if cell.strip()]
    telling = list(filter(is_result, values)) or values
    return LeftOut(at + 1, name, " ".join(telling[:3] + ["…"] * (len(telling) > 3)), why)


class Table:
    def __init__(self, rows: Grid, *, commas: bool, trusted: bool) -> None:
        """`commas` separated the cells. A `trusted` table is an export, with no row to drop."""
        header, self._start = find_header(rows)
        self._header = [] if header is None else rows[header]
        self.has_header = header is not None
        self._grid = rows
        above = enumerate(islice(rows, self._start - self.has_header))
        self.dropped = [described(at, r, Why.ABOVE_HEADER) for at, r in above if not is_blank(r)]
        self.maxima: dict[int, Decimal] = {}
        """By column, from a row such as Points Possible."""
        self._samples: dict[int, list[str]] = {}
        self._gone: dict[int, Why | None] = {}
        self._kept: bytearray | None = None
        self.size = len(rows) - self._start
        if not any(widths := rows.widths[self._start :]):
            raise BadInput(Reason.NO_ROWS if self.has_header else Reason.EMPTY)
        width = self._width(widths, commas)
        self.titles = unique([*self._header, *[""] * width][:width])
        self.roles = [role_in_title(title) if self.has_header else None for title in self.titles]
        self._find_special_rows(trusted)
        self.runs = self._remove_gone()
        if self.size > MAX_ROWS:
            raise BadInput(Reason.TOO_MANY_ROWS, limit=MAX_ROWS)
        if not self.size:
            raise BadInput(Reason.NO_ROWS)

    def column(self, number: int, change: Callable[[str], str] = str) -> Iterator[str]:
        cells = self._grid.column(number, self._start, change)
        return cells if self._kept is None else compress(cells, self._kept)

    def cells(self, column: int) -> list[str]:
        return list(self.column(column))

    def head(self, *columns: int) -> list[tuple[str, ...]]:
        """The first rows, in these columns."""
        return list(islice(zip(*map(self.column, columns), strict=True), HEAD))

    def sample(self, column: int) -> list[str]:
        """The first cells that are not empty."""
        if column not in self._samples:
            self._samples[column] = list(islice(filter(str.strip, self.column(column)), SAMPLE))
        return self._samples[column]

    def row_number(self, index: int) -> int:
        start, row = max(run for run in self.runs if run[0] <= index)
        return row + index - start

    def row(self, index: int) -> list[str]:
        row = self._grid[self._start + index]
        return row + [""] * (len(self.titles) - len(row))

    def _width(self, widths: list[int], commas: bool) -> int:
        """It also sets aside the rows whose cells have slipped out of their columns."""
        distinct = set(widths)
        if not commas:
            return max(len(self._header), *distinct)
        several = Counter(width for width in widths[:SAMPLE] if width > 1)
        usual = max(several, key=lambda width: (several[width], -width), default=1)
        width, least = len(self._header) or usual, min(distinct - {0, 1}, default=1)
        for at in compress(count(), map(width.__lt__, widths)) if max(distinct) > width else ():
            row = self._grid[self._start + at]
            if not is_blank(row[width:]) or (len(row) > least and _splits_a_number(row)):
                self._gone[at] = Why.TOO_MANY_CELLS
        if len(self._gone) > min(self.size // 2, MOST_RAGGED):
            raise BadInput(Reason.RAGGED, row=self._start + min(self._gone) + 1)
        return width

    def _find_special_rows(self, trusted: bool) -> None:
        naming = [at for at, role in enumerate(self.roles) if role in NAMING and self.sample(at)]
        filled = list(islice(filter(self.sample, range(len(self.titles))), 1 if naming else 3))
        terms = [at for at, role in enumerate(self.roles) if role is Role.TERM]
        labelled = sorted({*filled, *naming, *terms})
        suspects = set(range(min(self.size, 3)))
        for column in naming[:1] or labelled:
            suspects.update(self._suspects(column))
        rows = {at: self.row(at) for at in sorted(suspects)}
        self._gone |= {at: None for at, row in rows.items() if is_blank(row)}
        labels = {
            at: self._label(row, naming or labelled, labelled)
            for at, row in rows.items()
            if not trusted and not is_blank(row)
        }
        for at, label in labels.items():
            row = rows[at]
            has_maxima = label in SPECIAL_ROWS.maxima or not READ_ONLY.isdisjoint(map(fold, row))
            beside = labels.get(at - 1), labels.get(at + 1)
            if has_maxima or self._is_special(row, label, *beside):
                self._gone[at] = Why.NOT_A_STUDENT
                if has_maxima:
                    found = numbers_among(row)
                    self.maxima = {n: found[c] for n, c in enumerate(row) if found.get(c, 0) > 0}
                    self.maxima |= dict.fromkeys(self._computed_scores(row), PERCENT)
        if not trusted:
            name = partial(self._label, naming=naming or labelled, labelled=labelled)
            for at in footers(self, name, self._gone, has_names=bool(naming)):
                self._gone.setdefault(at, Why.NOT_A_STUDENT)

    def _computed_scores(self, row: list[str]) -> list[int]:
        """Canvas's own totals that are called scores are percentages."""
        pairs = enumerate(zip(self.titles, row, strict=False))
        return [
            n for n, (t, cell) in pairs if fold(cell) in READ_ONLY and fold(t).endswith("score")
        ]

    def _suspects(self, column: int) -> Iterator[int]:
        """Quickly, the few rows that are worth a close look."""
        wanted = _SUSPICIOUS.union(title.strip().lower() for title in self._header[column:][:1])
        plain = map(str.strip, self.column(column, str.lower))
        return compress(count(), map(wanted.__contains__, plain))

    @staticmethod
    def _label(row: list[str], naming: list[int], labelled: list[int]) -> str:
        """The whole name, since a student may be called Sum or Mean."""
        for columns in (naming, labelled):
            words = [row[at] for at in columns if why_no_mark(row[at]) is Why.NOT_UNDERSTOOD]
            numbers = numbers_among(words)
            if label := " ".join(dict.fromkeys(fold(w) for w in words if w not in numbers)):
                return label.strip("*: ")
        return ""

    def _is_special(self, row: list[str], label: str, *beside: str | None) -> bool:
        if label in SPECIAL_ROWS.beside_others:
            return any(SPECIAL_ROWS.beside_others == {label, other} for other in beside)
        is_posting = not label and {*map(fold, row)} - {""} <= POSTING
        return label in _LABELS or is_posting or row[: len(self._header) or None] == self._header

    def _remove_gone(self) -> tuple[tuple[int, int], ...]:
        gone, runs = sorted(self._gone), {0: self._start + 1}
        for removed, at in enumerate(gone):
            runs[at - removed] = self._start + at + 2
            if why := self._gone[at]:
                self.dropped.append(described(self._start + at, self.row(at), why))
        if gone:
            self._kept, self._samples = bytearray([1]) * self.size, {}
            for at in gone:
                self._kept[at] = 0
            self.size -= len(gone)
        return tuple(runs.items())


def _splits_a_number(row: list[str]) -> bool:
    return any(left.strip().isdigit() and right.isdigit() for left, right in pairwise(row))

"""The rows of a table that are no student or course, and the maximums that some of them give."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import compress, count, islice
from typing import TYPE_CHECKING

from cardtable.grades.cells import JOINT
from cardtable.grades.cutoffs import PERCENT
from cardtable.grades.files import vocabulary
from cardtable.grades.files.footers import footers
from cardtable.grades.files.header import NAMING, is_blank
from cardtable.grades.files.options import Role
from cardtable.grades.files.vocabulary import POSTING, PREVIEW_USER, READ_ONLY, ROW_LABELS
from cardtable.grades.numbers import is_percentage, numbers_among
from cardtable.grades.words import Why, fold, why_no_mark

if TYPE_CHECKING:
    from cardtable.grades.files.table import Table

TOP_ROWS = 4
_LABELS = ROW_LABELS.maxima | ROW_LABELS.others
_SUSPICIOUS = frozenset(
    dressing.format(label.replace(" ", space))
    for label in (*_LABELS, *ROW_LABELS.beside_others, "", "-", "na", "n/a", "test", "student")
    for space in " \xa0"
    for dressing in ("{}", "{}:", "{}：", "{}.", "**{}**")
)


class SpecialRows:
    def __init__(
        self, table: "Table", header: list[str], gone: dict[int, Why | None], trusted: bool
    ) -> None:
        """It adds them to `gone`, where a blank row has no reason."""
        self._table, self._header = table, header
        self.maxima: dict[int, Decimal] = {}
        roles, columns = list(enumerate(table.roles)), range(len(table.titles))
        self._naming = [at for at, role in roles if role in NAMING and table.sample(at)]
        filled = islice(filter(table.sample, columns), 1 if self._naming else 3)
        terms = [at for at, role in roles if role is Role.TERM]
        self._labelled = sorted({*filled, *self._naming, *terms})
        suspects = set(range(min(table.size, TOP_ROWS)))
        for column in self._naming[:1] or self._labelled:
            suspects.update(self._suspects(column))
        rows = {at: table.row(at) for at in sorted(suspects)}
        gone |= {at: None for at, row in rows.items() if is_blank(row)}
        if not trusted:
            filled_rows = {at: row for at, row in rows.items() if not is_blank(row)}
            gone |= dict.fromkeys(self._special(filled_rows), Why.NOT_A_STUDENT)
            for at in footers(table, self._label, gone, has_names=bool(self._naming)):
                gone.setdefault(at, Why.NOT_A_STUDENT)

    def _suspects(self, column: int) -> Iterator[int]:
        """Quickly, the few rows that are worth a close look."""
        wanted = _SUSPICIOUS.union(title.strip().lower() for title in self._header[column:][:1])
        plain = map(str.strip, self._table.column(column, _lower_without_preview_users))
        return compress(count(), map(wanted.__contains__, plain))

    def _label(self, row: list[str]) -> str:
        """The whole name, since a student may be called Sum or Mean."""
        for columns in (self._naming, self._labelled):
            words = [row[at] for at in columns if why_no_mark(row[at]) is Why.NOT_UNDERSTOOD]
            numbers = numbers_among(words)
            if label := " ".join(dict.fromkeys(fold(w) for w in words if w not in numbers)):
                return label.strip("*: ")
        return ""

    def _special(self, rows: dict[int, list[str]]) -> Iterator[int]:
        labels = {at: self._label(row) for at, row in rows.items()}
        is_top = True
        for at, row in rows.items():
            label, is_top = labels[at], is_top and at < TOP_ROWS
            if self._holds_maxima(row, label, is_top):
                found = numbers_among(row)
                self.maxima = {n: found[c] for n, c in enumerate(row) if found.get(c, 0) > 0}
                self.maxima |= dict.fromkeys(self._computed_scores(row), PERCENT)
                yield at
            elif (is_top and label in vocabulary.UNDER_THE_HEADER.others) or self._is_no_student(
                row, label, labels.get(at - 1), labels.get(at + 1)
            ):
                yield at
            else:
                is_top = False

    def _holds_maxima(self, row: list[str], label: str, is_top: bool) -> bool:
        if label in ROW_LABELS.maxima or not READ_ONLY.isdisjoint(map(fold, row)):
            return True
        top = vocabulary.UNDER_THE_HEADER
        if not is_top or label not in top.maxima | top.beside_others:
            return False
        found = numbers_among(row)
        amounts = {at: found[cell] for at, cell in enumerate(row) if cell in found}
        if label in top.maxima:
            return bool(amounts)
        # A student called Max may head the list, but hardly with round top marks in everything.
        return len(amounts) > 1 and all(
            not amount % 5 and amount >= self._highest(at) for at, amount in amounts.items()
        )

    def _highest(self, column: int) -> Decimal:
        """Percentages aside, which may be a row of weights."""
        scores = numbers_among([c for c in self._table.sample(column) if not is_percentage(c)])
        return max(scores.values(), default=PERCENT)

    def _computed_scores(self, row: list[str]) -> list[int]:
        """Canvas's own totals that are called scores are percentages."""
        pairs = enumerate(zip(self._table.titles, row, strict=False))
        return [
            n for n, (t, cell) in pairs if fold(cell) in READ_ONLY and fold(t).endswith("score")
        ]

    def _is_no_student(self, row: list[str], label: str, *beside: str | None) -> bool:
        if label in ROW_LABELS.beside_others:
            return any(ROW_LABELS.beside_others == {label, other} for other in beside)
        if not label and ({*map(fold, row)} - {""} <= POSTING or self._is_spare(row)):
            return True
        is_header = row[: len(self._header) or None] == self._header
        return label in _LABELS or PREVIEW_USER in label or is_header

    def _is_spare(self, row: list[str]) -> bool:
        """A formula that was filled down past the last student sums empty cells to zero."""
        others = zip(self._table.roles, row, strict=False)
        cells = [cell.strip() for role, cell in others if role not in (*NAMING, Role.NEVER)]
        filled = set(filter(None, cells))
        zeros = {cell for cell, number in numbers_among(filled).items() if not number}
        return bool(self._naming and zeros) and "" in cells and filled - zeros <= {"F", "#DIV/0!"}


def _lower_without_preview_users(cells: str) -> str:
    lower = cells.lower()
    return re.sub(f"[^{JOINT}]*{PREVIEW_USER}", "", lower) if PREVIEW_USER in lower else lower

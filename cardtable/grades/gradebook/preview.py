"""Who an edit would change, before it is made."""

from collections.abc import Iterable

from msgspec import Struct

from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.gradebook.engine import after, difference
from cardtable.grades.gradebook.grading import Grade, grade, grades


class Preview(Struct, frozen=True):
    old: Gradebook
    new: Gradebook
    rows: list[int]
    """Those whose letter changes, and then those whose total alone does."""
    new_letters: int


def preview(book: Gradebook, command: c.Edit) -> Preview:
    """It raises what the edit would raise."""
    new = after(book, command)
    change = difference(book, new)

    def of(one: Gradebook) -> dict[int, tuple[object, str | None]]:
        results: Iterable[tuple[int, Grade]] = grades(one)
        if not change.setup:
            results = ((row, grade(one, row)) for row in sorted(change.students))
        return {row: (own.total, own.letter) for row, own in results}

    before, letters, totals = of(book), [], []
    for row, now in of(new).items():
        was = before[row]
        if was[1] != now[1]:
            letters.append(row)
        elif was != now:
            totals.append(row)
    return Preview(book, new, letters + totals, len(letters))

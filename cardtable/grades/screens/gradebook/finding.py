"""The part of the gradebook's screen that finds and sorts students, and those to check."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from cardtable.grades.gradebook.book import Column, Field
from cardtable.grades.gradebook.figures import is_quick
from cardtable.grades.gradebook.listing import first_over, found_rows, sorted_rows
from cardtable.grades.screens.gradebook.cells import CellsScreen
from cardtable.grades.screens.gradebook.next_step import NextStep
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.text.gradebook import why_no_total
from cardtable.grades.widgets.mark_grid import Sorting
from cardtable.grades.words import fold
from cardtable.services.translate import printable, tr
from cardtable.services.worker.client import Job
from cardtable.toolkit.dialogs import TextQuestion

ResultT = TypeVar("ResultT")


class FindingScreen(CellsScreen):
    def __init__(self, document: OpenGradebook) -> None:
        super().__init__(document)
        self.next_step = NextStep(self)
        self._awaited: Job | None = None
        self._sorted_under = self.book.setup
        self._sought = ""

    def load(self) -> None:
        if self.sorting and self.book.setup is not self._sorted_under:
            self._sort(self.sorting, self.grid.row)

    def update_body(self) -> None:
        super().update_body()
        if self.is_active:
            self.next_step.follow(self.book)

    def on_screen_suspend(self) -> None:
        self.next_step.stop()

    def blocks_input(self) -> bool:
        """A mark that is typed ahead must not land where the cursor is about to leave."""
        return bool(self._awaited and self._awaited.pending) or super().blocks_input()

    def on_mark_grid_title_clicked(self) -> None:
        self.attempt(self.action_sort)

    def _work_out(self, work: Callable[[], ResultT], done: Callable[[ResultT], object]) -> None:
        if is_quick(self.book):
            done(work())
        else:
            self.next_step.stop()
            self._awaited = self.jobs.run(work, done)

    def action_next_column(self) -> None:
        self.grid.go_to(column=self.grid.cursor.column % max(len(self.book.titles), 1) + 1)

    def action_find(self) -> None:
        def find(text: str) -> None:
            self._sought = text
            self._work_out(partial(found_rows, self.book, text), self._go_to_found)

        question = tr("Which name, id or column? The same again finds the next.")
        self.ask(TextQuestion(tr("Find"), question, str, text=self._sought), find)

    def _go_to_found(self, rows: Sequence[int]) -> None:
        sought, columns = fold(self._sought), self.book.setup.columns
        places = [at for at, column in enumerate(columns, 1) if sought in fold(column.name)]
        is_title = any(sought == fold(column.name) for column in columns)
        if rows and not is_title:
            self._go_to_next(set(rows))
        elif places:
            self.grid.go_to(column=min(places, key=lambda at: at <= self.grid.cursor.column))
        else:
            self.complain(tr("No name holds “{text}”.", text=self._sought))

    def _go_to_next(self, wanted: set[int]) -> None:
        rows, start = self.grid.rows, self.grid.cursor.row + 1
        places = (at % len(rows) for at in range(start, start + len(rows)))
        self.grid.go_to(row=next((at for at in places if rows[at] in wanted), None))

    def action_next_doubt(self) -> None:
        self._go_to_next(self.next_step.to_check)
        book, row, grade = self.book, self.row, self.grid.cells.grade(self.row)
        self.go_to(None, grade.undecided[0] if grade.undecided else first_over(book, row))
        if grade.total is None:
            self.say(printable(f"{book.label(row)} · {why_no_total(book, grade)}"))

    def action_sort(self) -> None:
        """Names from A and marks from the best, then the other way, then as in the file."""
        first = Sorting(self.grid.subject, not isinstance(self.grid.subject, Field))
        second = first._replace(descending=not first.descending)
        self._sort(second if self.sorting == first else None if self.sorting == second else first)

    def _sort(self, sorting: Sorting | None, follow: int | None = None) -> None:
        def take(rows: Sequence[int] | None) -> None:
            self.sorting, self._sorted_under = sorting, self.book.setup
            self.order.take(rows)
            self.grid.go_to(row=0)
            self.go_to(follow)

        by = sorting.by if sorting else None
        if sorting is None or (isinstance(by, Column) and by.title not in self.book.titles):
            sorting = None
            take(None)
        else:
            key = by.title if isinstance(by, Column) else by
            self._work_out(
                partial(sorted_rows, self.book, key, descending=sorting.descending), take
            )

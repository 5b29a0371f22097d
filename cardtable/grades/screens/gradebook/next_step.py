"""What a teacher should do next with a gradebook."""

from functools import partial

from cardtable.grades.gradebook.book import Gradebook, Standing
from cardtable.grades.gradebook.grading import grade, grader
from cardtable.grades.gradebook.listing import doubts, first_over
from cardtable.services.translate import tr, tr_count
from cardtable.services.worker.client import Job
from cardtable.toolkit.screen import BaseScreen


class NextStep:
    """The worker grades the class once for each policy. After that an edit costs one student."""

    def __init__(self, screen: BaseScreen[None]) -> None:
        self._screen = screen
        self._book = Gradebook()
        self._job: Job | None = None
        self._doubts: tuple[set[int], set[int]] | None = None

    @property
    def to_check(self) -> set[int]:
        """The students who have no total, or else those with a mark above its maximum."""
        return self._doubts[0] or self._doubts[1] if self._doubts else set()

    def follow(self, book: Gradebook) -> None:
        was = self._book
        if book.setup is not was.setup or book.table is not was.table:
            self.stop()
            self._book, self._doubts = book, None
            if grader(book.setup).parts:
                work = partial(doubts, book)
                self._job = self._screen.jobs.follow(work, self._take, lambda share: None)
        elif self._doubts and book is not was:
            self._book = book
            for row in book.edits.keys() | was.edits.keys():
                if book.of(row) is not was.of(row):
                    found = (grade(book, row).total is None, first_over(book, row))
                    for rows, is_so in zip(self._doubts, found, strict=True):
                        rows.discard(row)
                        if is_so and book.of(row).standing is Standing.COUNTED:
                            rows.add(row)

    def stop(self) -> None:
        """It frees the worker for other screens, and starts again when it is next followed."""
        if self._job and self._job.pending:
            self._job.cancel()
            self._book = Gradebook()

    def _take(self, found: tuple[set[int], set[int]]) -> None:
        self._doubts = found

    def text(self, book: Gradebook) -> str:
        if not book.setup.size:
            return tr("Add the students one by one, or paste a list of names.")
        if not book.setup.columns:
            return tr("Next, add a column of marks.")
        if problem := grader(book.setup).problem:
            return f"! {self._screen.app.explain(problem)}"
        if not book.policy.category:
            return tr("Next, enter the syllabus under “Policy” to get totals and letters.")
        if self._doubts is None:
            return ""
        without_total, over = map(len, self._doubts)
        if without_total:
            return tr_count(
                "{count} student has no total. Press j to see why.",
                "{count} students have no total. Press j to see why.",
                without_total,
            )
        if over:
            return tr_count(
                "{count} student has a mark above the maximum. Press j to check it.",
                "{count} students have a mark above the maximum. Press j to check them.",
                over,
            )
        return tr("Everyone has a total. In “Class”, see who lacks work or is just under.")

"""An open gradebook: in the data file, or in memory until the teacher saves it."""

from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.gradebook.commands import Command
from cardtable.grades.gradebook.engine import Event, History
from cardtable.grades.saving.gradebooks import GRADEBOOK_FORMAT, GradebookJournal
from cardtable.grades.screens.document import BaseDocument


class OpenGradebook(BaseDocument[History, Command, Event, Gradebook]):
    def __init__(self, name: str, start: Gradebook | GradebookJournal) -> None:
        begun = History(start) if isinstance(start, Gradebook) else start
        super().__init__(name, GRADEBOOK_FORMAT, begun)

    @property
    def book(self) -> Gradebook:
        return self.model.view

    @property
    def has_unsaved_edits(self) -> bool:
        return not self.is_saved and bool(self._state.past)

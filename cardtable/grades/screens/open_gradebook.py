"""An open gradebook: in the data file, or in memory until the teacher saves it."""

from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.gradebook.commands import Command
from cardtable.grades.gradebook.engine import Event, History
from cardtable.grades.saving.gradebooks import GRADEBOOK_FORMAT, GradebookJournal, Gradebooks
from cardtable.grades.screens.document import BaseDocument
from cardtable.services.storage.database import Database


class OpenGradebook(BaseDocument[History, Command, Event, Gradebook]):
    def __init__(self, name: str, start: Gradebook | GradebookJournal) -> None:
        begun = History(start) if isinstance(start, Gradebook) else start
        super().__init__(name, GRADEBOOK_FORMAT, begun)

    @classmethod
    def of(cls, database: Database, name: str, key: str | None) -> "OpenGradebook":
        """The saved one, or an empty one."""
        return cls(name, Gradebook() if key is None else Gradebooks(database).open(key))

    @property
    def book(self) -> Gradebook:
        return self.model.view

    @property
    def has_unsaved_edits(self) -> bool:
        return not self.is_saved and bool(self._state.past)

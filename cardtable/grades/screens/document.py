"""An open sheet: in the data file, or in memory until the user saves it."""

from collections.abc import Sequence
from random import Random
from typing import Generic

from msgspec.structs import replace

from cardtable.engine.model import Model
from cardtable.engine.protocol import CommandT, EventT, StateT, ViewT
from cardtable.grades.commands import Command
from cardtable.grades.saving.sheets import SHEET_FORMAT, SheetJournal, Sheets, checked_name
from cardtable.grades.sheet import Event, Sheet
from cardtable.grades.view import View
from cardtable.services.storage.database import Database
from cardtable.services.storage.journal import Format, Journal


class BaseDocument(Generic[StateT, CommandT, EventT, ViewT]):
    def __init__(
        self,
        name: str,
        form: Format[StateT, CommandT, EventT, ViewT],
        start: StateT | Journal[StateT, CommandT, EventT, ViewT],
        rng: Random | None = None,
    ) -> None:
        self.name, self._form = name, form
        self._journal: Journal[StateT, CommandT, EventT, ViewT] | None = None
        if isinstance(start, Journal):
            self._journal, start = start, start.state
        self._opened = self._state = start
        self.model = Model(form.engine, self._state, rng, self._save)

    @property
    def is_saved(self) -> bool:
        return self._journal is not None

    @property
    def has_unsaved_edits(self) -> bool:
        raise NotImplementedError

    def keep(self, database: Database, name: str) -> str:
        """Returns its key. From now on every edit is saved at once."""
        key, self._journal = Sheets(database).keep(self._form, self._state, name)
        self.name = checked_name(name)
        return key

    def _save(self, events: Sequence[EventT], state: StateT) -> None:
        if self._journal:
            self._journal.save(events, state)
        self._state = state


class Document(BaseDocument[Sheet, Command, Event, View]):
    def __init__(self, name: str, start: Sheet | SheetJournal, rng: Random) -> None:
        super().__init__(name, SHEET_FORMAT, start, rng)

    @property
    def sheet(self) -> Sheet:
        return self._journal.state if self._journal else self._state

    @property
    def has_unsaved_edits(self) -> bool:
        return not self.is_saved and replace(self._state, past=(), future=()) != self._opened

"""The list of grade sheets."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from textual import events
from textual.binding import Binding

from cardtable.grades.reasons import Reason
from cardtable.grades.saving.sheets import Sheets, kind_of
from cardtable.grades.saving.standing import SheetStanding
from cardtable.grades.screens.document import Document
from cardtable.grades.screens.opening import open_document, open_source
from cardtable.grades.screens.pasting import dropped_path
from cardtable.grades.sheet import Kind
from cardtable.grades.text.figures import KINDS
from cardtable.grades.widgets.pick_list import PickList
from cardtable.services.storage.faults import Conflict
from cardtable.services.storage.standings import Saved
from cardtable.services.translate import later, printable, tr, tr_count
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import AnswerT, Confirm, Dialog, TextQuestion
from cardtable.toolkit.lists import Entry, ListScreen


class KindDialog(Dialog[str]):
    BINDINGS = [
        Binding("l", "dismiss('letters')", later("Letters")),
        Binding("s", "dismiss('scores')", later("Scores")),
        Binding("c", "dismiss('courses')", later("Courses")),
        Binding("g", "dismiss('class')", later("Class")),
        Binding("n", "cancel", later("Cancel")),
    ]
    BUTTONS = (*(f"dismiss('{kind}')" for kind in Kind), "cancel")

    def __init__(self) -> None:
        super().__init__(tr("New sheet"), [tr("What will it hold?")])


class SheetPicker(ListScreen[None]):
    BINDINGS = [
        Binding("o", "open_file", later("Open file")),
        Binding("l", "create('letters')", later("New letters")),
        Binding("s", "create('scores')", later("New scores")),
        Binding("c", "create('courses')", later("New courses")),
        Binding("g", "create('class')", later("New class")),
        Binding("n", "new", later("New sheet"), show=False),
        Binding("r", "rename", later("Rename")),
        Binding("d,delete", "delete", later("Delete")),
    ]
    BUTTONS = ("open", "open_file", "new", "rename", "delete")

    def __init__(self) -> None:
        super().__init__()
        self.entry_list = PickList()
        self._store = Sheets(self.app.database)
        self._sheets: list[Saved[SheetStanding]] = []
        self._last: str | None = None

    @property
    def _current(self) -> Saved[SheetStanding]:
        return self._sheets[self.cursor]

    def load(self) -> None:
        """The cursor goes to a sheet that has just been saved."""
        before, self._last = self._last, self.app.settings.now.last_sheet
        self._show(self._current.key if self._sheets and before == self._last else self._last)

    def heading(self) -> Heading:
        return Heading(tr("Grades"), (tr("choose a sheet"),))

    def prompt(self) -> str:
        return tr("Open a transcript or a class list from a file, or paste a table here.")

    def help_text(self) -> list[str]:
        return [
            tr(
                "A sheet holds letters by year, scores, a student's courses or a class. Edits are "
                "saved at once."
            ),
            tr(
                "A deleted sheet moves to the end of the list, where you can restore it or erase "
                "it for good."
            ),
        ]

    def label_for(self, binding: Binding) -> str:
        if binding.action in ("open", "delete") and self._sheets and self._current.deleted:
            return tr("Restore") if binding.action == "open" else tr("Erase")
        return super().label_for(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("open", "rename", "delete") or bool(self._sheets) or None

    def open_last(self) -> None:
        living = [sheet.key for sheet in self._read() if not sheet.deleted]
        if living:
            last = self.app.settings.now.last_sheet
            self._open(last if last in living else living[0])

    def action_open(self) -> None:
        with self._reloading() as sheet:
            if sheet.deleted:
                self._store.set_deleted(sheet.key, False)
            else:
                self._open(sheet.key)

    def action_open_file(self, folder: Path = Path()) -> None:
        from cardtable.grades.screens.file_picker import FilePicker

        self.ask(FilePicker(folder), partial(open_document, self.app))

    def action_new(self) -> None:
        self.ask(KindDialog(), self.action_create)

    def action_create(self, kind: str) -> None:
        def open_new(key: str) -> None:
            self._show(key)
            self._open(key)

        taken = {sheet.title for sheet in self._store.all()}
        names = (tr("Sheet {number}", number=number) for number in count(1))
        name = next(name for name in names if name not in taken)
        if kind == Kind.CLASS:
            self._open_class(name)
            return
        create = partial(self._store.create, Kind(kind))
        self.ask(_name_question(tr("New sheet"), name, create), open_new)

    def action_rename(self) -> None:
        rename = partial(self._store.rename, self._current.key)
        self.app.push_screen(_name_question(tr("Rename"), self._current.title, rename))

    def action_delete(self) -> None:
        with self._reloading() as sheet:
            if sheet.deleted:
                question = tr("Erase “{name}” for good? This cannot be undone.", name=sheet.title)
                erase = Confirm(tr("Erase"), question, tr("Erase"))
                self.ask(erase, lambda _: self._erase(sheet.key))
            else:
                self._store.set_deleted(sheet.key, True)
                self.say(tr("“{name}” is deleted. Restore brings it back.", name=sheet.title))

    def on_paste(self, event: events.Paste) -> None:
        path = dropped_path(event.text)
        if path and os.path.isdir(path):  # noqa: PTH112  (Path's raises without permission)
            self.action_open_file(path)
        elif event.text.strip():
            open_source(self, path or event.text)

    def _read(self) -> list[Saved[SheetStanding]]:
        """An empty list gets two sheets to start with."""
        if not self._store.all():
            self._store.create(Kind.LETTERS, tr("Five years"))
            self._store.create(Kind.SCORES, tr("Scores"))
        return self._store.all()

    def _show(self, key: str | None) -> None:
        self._sheets = self._read()
        cursor = next((at for at, sheet in enumerate(self._sheets) if sheet.key == key), None)
        self.entry_list.show(list(map(_entry, self._sheets)), cursor)

    @contextmanager
    def _reloading(self) -> Iterator[Saved[SheetStanding]]:
        """Also after a refusal, which means that another window has changed the list."""
        try:
            yield self._current
        finally:
            self.load()

    def _erase(self, key: str) -> None:
        with self._reloading():
            self._store.erase(key)

    def _open(self, key: str) -> None:
        sheet = next((sheet for sheet in self._store.all() if sheet.key == key), None)
        if sheet is None or sheet.deleted:
            raise Conflict(Reason.SHEET_DELETED if sheet else Reason.SHEET_GONE)
        if kind_of(sheet.standing) is Kind.CLASS:
            self._open_class(sheet.title, key)
        else:
            open_document(self.app, Document(sheet.title, self._store.open(sheet), self.app.rng))
        self.app.settings.change("last_sheet", key)

    def _open_class(self, name: str, key: str | None = None) -> None:
        """Without a key it is a new one, which is stored only when the teacher saves it."""
        from cardtable.grades.gradebook.book import Gradebook
        from cardtable.grades.saving.gradebooks import Gradebooks
        from cardtable.grades.screens.open_gradebook import OpenGradebook

        start = Gradebook() if key is None else Gradebooks(self.app.database).open(key)
        open_document(self.app, OpenGradebook(name, start))


def _name_question(
    title: str, name: str, accept: Callable[[str], AnswerT]
) -> TextQuestion[AnswerT]:
    return TextQuestion(title, tr("What is the sheet's name?"), accept, text=name)


def _entry(sheet: Saved[SheetStanding]) -> Entry:
    size, kind = sheet.standing.count, kind_of(sheet.standing)
    facts = {
        Kind.LETTERS: [tr(KINDS[kind]), tr_count("{count} grade", "{count} grades", size)],
        Kind.SCORES: [tr_count("{count} score", "{count} scores", size)],
        Kind.COURSES: [tr_count("{count} course", "{count} courses", size)],
        Kind.CLASS: [tr_count("{count} student", "{count} students", size)],
    }[kind]
    return Entry(printable(sheet.title), (facts,), tr("deleted") if sheet.deleted else "")

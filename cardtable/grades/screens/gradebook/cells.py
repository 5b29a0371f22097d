"""The part of the gradebook's screen that edits its cells, students and columns."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding
from textual.geometry import Region

from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.book import Column, Field, Gradebook, Standing
from cardtable.grades.gradebook.column_edits import add_column
from cardtable.grades.gradebook.marks import NoScore, meaning
from cardtable.grades.screens.editing import EditScreen
from cardtable.grades.screens.gradebook.order import Order
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.screens.pasting import is_table
from cardtable.grades.screens.saving import SavingScreen
from cardtable.grades.text.figures import typed_amount
from cardtable.grades.text.gradebook import cell_text
from cardtable.grades.widgets.mark_grid import FAR, MarkGrid, Sorting
from cardtable.services.translate import later, printable, tr, tr_count
from cardtable.toolkit.dialogs import TextQuestion

ON_A_MARK = ("excuse", "restore", "forgive")
ON_A_COLUMN = (*ON_A_MARK, "maximum", "rename_column", "remove_column", "column_figures")
ON_A_STUDENT = (*ON_A_MARK, "edit", "clear", "toggle_student", "remove_student", "student")


class CellsScreen(EditScreen, SavingScreen):
    """A character that is no command replaces a cell, and Enter or a second click corrects it."""

    EDITING_KEYS = (*EditScreen.EDITING_KEYS, "tab")
    AUTO_FOCUS = "MarkGrid"
    document: OpenGradebook

    def __init__(self, document: OpenGradebook) -> None:
        super().__init__()
        self.document, self.model = document, document.model
        self.grid, self.order = MarkGrid(), Order()
        self.sorting: Sorting | None = None
        self.is_adding = False
        """Then the editor lies on a spare row, and takes a new student's name."""

    @property
    def book(self) -> Gradebook:
        return self.model.view

    @property
    def row(self) -> int:
        assert self.grid.row is not None
        return self.grid.row

    @property
    def column(self) -> Column:
        assert isinstance(self.grid.subject, Column)
        return self.grid.subject

    def update_body(self) -> None:
        self.grid.show(self.book, self.order.rows(self.book), self.sorting, self.is_adding)

    def go_to(self, row: int | None, title: str | None = None) -> None:
        """To a student, and to a column, as far as they are still there."""
        self.update_body()
        rows, titles = self.grid.rows, self.book.titles
        self.grid.go_to(
            row=rows.index(row) if row is not None and row in rows else None,
            column=1 + titles.index(title) if title in titles else None,
        )

    def objection(self, action: str) -> str | None:
        row, subject = self.grid.row, self.grid.subject
        if action in ON_A_COLUMN and not isinstance(subject, Column):
            return later("Move to a column of marks first.")
        if action in ON_A_STUDENT and row is None:
            return later("Add a student first.")
        if action == "restore" and not self._is_corrected:
            return later("This mark is as the file has it.")
        if action == "forgive" and not self.book.seconds_late(self.row, self.column.title):
            return None if self._is_forgiven else later("This mark is not late.")
        if action == "undo" and c.Undo not in self.model.legal:
            return later("There is nothing to undo.")
        if action == "redo" and c.Redo not in self.model.legal:
            return later("There is nothing to redo.")
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "edit" and self.editor.is_open:
            return False
        return super().check_action(action, parameters)

    def label_for(self, binding: Binding) -> str:
        if binding.action == "done" and not self.editor.is_open:
            return ""
        label = self.other_label(binding.action)
        return tr(label) if label else super().label_for(binding)

    def other_label(self, action: str) -> str | None:
        """For an action that would take something back."""
        if action not in ("toggle_student", "forgive", "excuse") or self.objection(action):
            return None
        if action == "toggle_student":
            return (
                later("Include") if self.book.of(self.row).standing is Standing.EXCLUDED else None
            )
        if action == "forgive":
            return later("Count lateness") if self._is_forgiven else None
        is_excused = meaning(self.book.mark(self.row, self.column.title)) is NoScore.EXCUSED
        return later("Unexcuse") if is_excused else None

    @property
    def _is_corrected(self) -> bool:
        return self.column.title in self.book.of(self.row).marks.keys() & self.book.table.marks

    @property
    def _is_forgiven(self) -> bool:
        return self.column.title in self.book.of(self.row).forgiven

    # The editor.

    def cursor_region(self) -> Region:
        return self.grid.cursor_region

    def open_editor(self, text: str, *, is_correcting: bool = False) -> None:
        self.grid.scroll_to_cursor()  # The wheel may have scrolled it out of sight.
        super().open_editor(text, is_correcting=is_correcting)

    def close_editor(self) -> None:
        self.set_focus(self.grid, scroll_visible=False)
        self.editor.close()
        self.is_adding = False
        self.update_body()

    def type_character(self, character: str) -> None:
        if self.grid.row is None:
            self.action_add_student(character)
        elif self.grid.subject is None:
            self.complain(tr("A total follows from the marks. Press Enter to see how."))
        else:
            self.open_editor(character)

    def write(self, text: str) -> None:
        subject = self.grid.subject
        if self.is_adding:
            if text.strip():
                self.model.dispatch(c.AddStudents(text))
        elif isinstance(subject, Column):
            self.model.dispatch(c.SetMark(self.row, subject.title, text))
        elif subject:
            self.model.dispatch(c.SetField(self.row, subject, text))

    def move_on(self) -> None:
        """Marks are typed down their column."""
        self.grid.action_move(1, 0)

    def action_done(self) -> None:
        adds_another = self.is_adding and bool(self.editor.value.strip())
        super().action_done()
        if adds_another:
            self.action_add_student()

    def action_tab(self) -> None:
        if self.editor.is_open:
            self.commit()
            self.grid.action_move(0, 1)
        else:
            self.focus_next()

    def action_focus_grid(self) -> None:
        self.set_focus(self.grid)

    def action_edit(self) -> None:
        if isinstance(subject := self.grid.subject, Column):
            self.open_editor(cell_text(self.book.mark(self.row, subject.title)), is_correcting=True)
        elif subject:
            self.open_editor(self.book.field(self.row, subject), is_correcting=True)

    def paste_text(self, text: str) -> None:
        subject, rows = self.grid.subject, self.grid.rows[self.grid.cursor.row :]
        if not rows or (subject is Field.NAME and (is_table(text) or "\t" in text)):
            before = self.book.setup.size
            self.model.dispatch(c.AddStudents(text))
            self.go_to(before)
            added = self.book.setup.size - before
            self.say(tr_count("Added {count} student.", "Added {count} students.", added))
        elif isinstance(subject, Column):
            self.model.dispatch(c.PasteMarks(rows, subject.title, text))
        elif subject and not is_table(text):
            self.write(text)
        else:
            self.complain(tr("Paste marks in a column of marks, and students among the names."))

    def on_mark_grid_highlighted(self) -> None:
        self.update_view()

    # Marks.

    def action_clear(self) -> None:
        self.write("")

    def action_excuse(self) -> None:
        self.model.dispatch(c.ToggleExcused(self.row, self.column.title))

    def action_restore(self) -> None:
        self.model.dispatch(c.RestoreMark(self.row, self.column.title))

    def action_forgive(self) -> None:
        self.model.dispatch(c.ToggleLateness(self.row, self.column.title))

    def action_undo(self) -> None:
        self._show_change(c.Undo())

    def action_redo(self) -> None:
        self._show_change(c.Redo())

    def _show_change(self, command: c.Command) -> None:
        """The cursor goes to the first cell that changes, which may be far out of sight."""
        was = self.book
        self.model.dispatch(command)
        book = self.book
        rows = [r for r in book.edits.keys() | was.edits.keys() if book.of(r) != was.of(r)]
        if rows:
            marks = book.of(min(rows)).marks.items() ^ was.of(min(rows)).marks.items()
            changed = {title for title, _ in marks}
            self.go_to(min(rows), next(filter(changed.__contains__, book.titles), None))

    # Students and columns.

    def action_add_student(self, text: str = "") -> None:
        self.is_adding = True
        self.update_body()
        self.grid.go_to(row=FAR, column=0)
        self.open_editor(text)

    def action_toggle_student(self) -> None:
        self.model.dispatch(c.ToggleStudent(self.row))

    def action_remove_student(self) -> None:
        self._remove(c.RemoveStudent(self.row), self.book.label(self.row))

    def action_remove_column(self) -> None:
        self._remove(c.RemoveColumn(self.column.title), self.column.name)

    def _remove(self, command: c.Command, name: str) -> None:
        self.model.dispatch(command)
        self.say(tr("“{name}” is removed. Undo brings it back.", name=printable(name)))

    def action_add_column(self) -> None:
        def check(title: str) -> str:
            add_column(self.book, c.AddColumn(title, ""))
            return title

        def add(title: str, maximum: str) -> None:
            self.model.dispatch(c.AddColumn(title, maximum))
            self.update_body()
            self.grid.go_to(row=0, column=len(self.book.titles))

        asked = TextQuestion(tr("Add column"), tr("What is the column's title?"), check)
        self.ask(asked, lambda title: self.app.push_screen(maximum_question(partial(add, title))))

    def action_rename_column(self) -> None:
        def rename(text: str) -> None:
            self.model.dispatch(c.RenameColumn(self.column.title, text))

        question, name = tr("What is the column's title?"), self.column.name
        self.app.push_screen(TextQuestion(tr("Rename column"), question, rename, text=name))

    def action_maximum(self) -> None:
        def change(text: str) -> None:
            self.model.dispatch(c.SetMaximum(self.column.title, text))

        self.app.push_screen(maximum_question(change, self.column))


def maximum_question(
    accept: Callable[[str], None], column: Column | None = None
) -> TextQuestion[None]:
    now = typed_amount(column.maximum if column else None)
    return TextQuestion(tr("Out of"), tr("What are the marks out of?"), accept, text=now)

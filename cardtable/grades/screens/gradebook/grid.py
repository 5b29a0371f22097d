"""A gradebook's main screen: its students and their marks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from cardtable.grades.gradebook.book import Column, Standing
from cardtable.grades.gradebook.commands import SetMaximum
from cardtable.grades.screens.document import Document
from cardtable.grades.screens.gradebook.cells import ON_A_COLUMN, ON_A_STUDENT
from cardtable.grades.screens.gradebook.finding import FindingScreen
from cardtable.grades.screens.gradebook.left_out import left_out_screen
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.screens.pasting import dropped_path
from cardtable.grades.text.grid import mark_facts, student_facts, total_facts
from cardtable.grades.widgets.mark_cells import legend
from cardtable.grades.widgets.student_summary import StudentSummary
from cardtable.services.translate import later, number, printable, tr
from cardtable.toolkit.app import BaseApp
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.buttons import ActionState
from cardtable.toolkit.canvas import wrap
from cardtable.toolkit.dialogs import TextQuestion
from cardtable.toolkit.keys import SLASH

OpenDocument = Callable[[BaseApp, Document | OpenGradebook], None]
BEFORE_A_POLICY = ("add_student", "add_column", "column_figures")
AFTER_A_POLICY = ("student", "class_page", "excuse", "export")
CHANGING = (*ON_A_COLUMN, *ON_A_STUDENT, "undo", "redo", "policy", "next_doubt")
TYPING_KEYS = ("enter", "escape", "tab", "f1")


class GradebookScreen(FindingScreen):
    # Digits and the letters a to f are marks, so no command has one.
    BINDINGS = [
        Binding("enter", "done", later("Done")),
        Binding("enter", "edit", later("Edit"), show=False),
        Binding("j", "next_doubt", later("To check")),
        Binding(f"{SLASH},ctrl+f", "find", later("Find")),
        Binding("s", "sort", later("Sort")),
        Binding("ctrl+z", "undo", later("Undo")),
        Binding("ctrl+y", "redo", later("Redo")),
        Binding("p,w", "policy", later("Policy")),
        Binding("v", "student", later("Student")),
        Binding("t,u", "class_page", later("Class")),
        Binding("ctrl+e", "export", later("Export")),
        Binding("ctrl+w,ctrl+s", "save", later("Save")),
        Binding("m", "merge", later("Merge a newer export")),
        Binding("i", "column_figures", later("Figures")),
        Binding("ctrl+x", "excuse", later("Excuse")),
        Binding("delete,backspace", "clear", later("Empty the cell")),
        Binding("ctrl+r", "restore", later("Restore the file's mark")),
        Binding("ctrl+l", "forgive", later("Forgive lateness")),
        Binding("plus", "add_student", later("Add student")),
        Binding("x", "toggle_student", later("Exclude")),
        Binding("ctrl+d", "remove_student", later("Remove student")),
        Binding("ctrl+n", "add_column", later("Add column")),
        Binding("o", "maximum", later("Out of")),
        Binding("r", "rename_column", later("Rename column")),
        Binding("ctrl+t", "remove_column", later("Remove column")),
        Binding("l", "left_out", later("Left out")),
        Binding("n", "next_column"),
        Binding("tab", "tab"),
        Binding("up,down", "focus_grid"),
    ]
    BUTTONS = ("policy", *BEFORE_A_POLICY, *AFTER_A_POLICY, "save")

    def __init__(self, document: OpenGradebook, open_document: OpenDocument) -> None:
        super().__init__(document)
        self._open_document = open_document
        self._legend = Static(classes="note")
        self._summary = StudentSummary(classes="panel third")
        self._bindings_state: object = None
        self._active_bindings: dict[str, ActiveBinding] = {}

    def compose_body(self) -> ComposeResult:
        yield from (Horizontal(self.grid, self._summary), self._legend)

    def on_mount(self) -> None:
        self.go_to(None, self.book.setup.grading.column)
        if not self.book.setup.size:
            self.call_later(self.attempt, self.action_add_student)

    def load(self) -> None:
        super().load()
        pairs = (Content.assemble((sign, "bold"), f" {words}") for sign, words in legend())
        self._legend.update(Content("  ").join(pairs))

    def update_body(self) -> None:
        super().update_body()
        if not self.is_adding:
            self._summary.follow(self.book, self.grid.row)

    def heading(self) -> Heading:
        students = number(len(self.order.rows(self.book)))
        return Heading(tr("Grades"), self.document_facts(), ((tr("Students"), students),))

    def prompt(self) -> str:
        if self.is_adding:
            return tr("Type a name and Enter, or paste a list. An empty name ends the list.")
        if self.blocks_input():
            return tr("Working…")
        facts, step = printable(" · ".join(self._facts())), self.next_step.text(self.book)
        if len(wrap(facts, self.size.width - 2)) > 1:
            return facts
        return step if len(wrap(step, self.size.width - 2)) > 1 else f"{facts}\n{step}"

    def _facts(self) -> list[str]:
        book, row, subject = self.book, self.grid.row, self.grid.subject
        if row is None:
            return []
        if book.of(row).standing is Standing.EXCLUDED:
            return [book.label(row), tr("excluded from the figures and from what is handed in")]
        if isinstance(subject, Column):
            return [book.label(row), *mark_facts(book, self.grid.cells.mark(row, subject))]
        return [book.label(row), *(student_facts if subject else total_facts)(book, row)]

    def help_text(self) -> list[str]:
        return [
            tr("Enter the syllabus under “Policy”, correct the marks here, then “Export”."),
            tr("Type a mark, or EX, over a cell. Enter corrects a cell, and explains a total."),
            tr("Paste a block of marks at the cursor, or a list of students among the names."),
            tr("A click on a title sorts by it. Ids and sections stand after the last marks."),
            tr("“Exclude” takes the row at the cursor out of every figure, and out of exports."),
            tr("The file is never changed, and nothing is kept until you save it as a sheet."),
        ]

    def objection(self, action: str) -> str | None:
        if action == "student" and not self.book.policy.category:
            return later("Enter the syllabus under “Policy” first.")
        if action in ("policy", "class_page", "export") and not self.book.setup.columns:
            return later("Add a column of marks first.")
        if action == "next_doubt" and not self.next_step.to_check:
            return later("There is nothing to check.")
        return super().objection(action)

    def action_state(self, action: str) -> ActionState:
        """The buttons are those of the step that the teacher is at."""
        state = super().action_state(action)
        hidden = BEFORE_A_POLICY if self.book.policy.category else AFTER_A_POLICY
        return state._replace(allowed=False) if action in hidden else state

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """Textual asks several times for each key. While a mark is typed they stand still."""
        if self.editor.is_open and not self.is_adding:
            if self._bindings_state is not self.editor:
                self._bindings_state = self.editor
                found = super().active_bindings.items()
                self._active_bindings = {key: one for key, one in found if key in TYPING_KEYS}
            return self._active_bindings
        state = (
            self.focused,
            self.document.is_saved,
            self.app.sound.is_on,
            tr("Undo"),
            [(self.objection(action), self.other_label(action)) for action in CHANGING],
        )
        if state != self._bindings_state:
            self._bindings_state, self._active_bindings = state, super().active_bindings
        return self._active_bindings

    def on_paste(self, event: events.Paste) -> None:
        if path := dropped_path(event.text):
            self.action_merge(path)
        else:
            self.attempt(self.paste_text, event.text)

    def on_mark_grid_selected(self) -> None:
        self.call_next(self.app.run_action, "edit", self)

    # The other screens, each imported as it is opened.

    def action_edit(self) -> None:
        if self.grid.subject is not None:
            super().action_edit()
        elif not self.explain_disabled("student", ()):
            self.action_student()

    def action_policy(self) -> None:
        """Moodle's export states no maximums, and no category can be made without them."""
        tasks = [column for column in self.book.setup.columns if not column.is_total]
        lacking = [column for column in tasks if column.maximum is None]
        is_needed = not self.book.policy.category and 2 * len(lacking) > len(tasks)
        self._ask_maximums(lacking if is_needed else [], "")

    def _ask_maximums(self, columns: list[Column], last_answer: str) -> None:
        """One after another, and then the policy opens."""
        from cardtable.grades.screens.gradebook.policy import PolicyScreen

        def accept(text: str) -> str:
            if text.strip():
                self.model.dispatch(SetMaximum(columns[0].title, text))
            return text

        if columns:
            question = tr(
                "What is “{title}” out of? Leave it empty if it does not count.",
                title=printable(columns[0].name),
            )
            asked = TextQuestion(tr("Out of"), question, accept, text=last_answer)
            self.ask(asked, partial(self._ask_maximums, columns[1:]))
        else:
            self.app.push_screen(PolicyScreen(self.document))

    def action_student(self) -> None:
        from cardtable.grades.screens.gradebook.student import StudentScreen

        self.ask(StudentScreen(self.document, self.grid.rows, self.row), self.go_to)

    def action_class_page(self) -> None:
        from cardtable.grades.screens.gradebook.class_page import ClassPageScreen

        title = self.column.title if isinstance(self.grid.subject, Column) else None
        self.app.push_screen(ClassPageScreen(self.document, title))

    def action_export(self) -> None:
        from cardtable.grades.screens.gradebook.export import ExportScreen

        self.app.push_screen(ExportScreen(self.document))

    def action_column_figures(self) -> None:
        from cardtable.grades.screens.gradebook.column import ColumnScreen

        self.ask(ColumnScreen(self.document, self.column.title), partial(self.go_to, None))

    def action_left_out(self) -> None:
        self.app.push_screen(left_out_screen(self.book))

    def action_merge(self, path: Path | None = None) -> None:
        from cardtable.grades.screens.file_picker import FilePicker
        from cardtable.grades.screens.gradebook.merge import MergeScreen
        from cardtable.grades.screens.preview import PreviewScreen

        def compare(newer: Document | OpenGradebook) -> None:
            if isinstance(newer, OpenGradebook):
                self.ask(MergeScreen(self.document, newer), partial(finish, newer))
            else:
                self._open_document(self.app, newer)

        def finish(newer: OpenGradebook, is_merged: bool) -> None:
            if is_merged:
                self.say(tr("Merged. Undo takes it back."))
            else:
                self._open_document(self.app, newer)

        self.ask(PreviewScreen(path) if path else FilePicker(Path()), compare)

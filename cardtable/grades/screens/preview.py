"""How a file is read, before it is opened: each guess with its reason, and every row."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical

from cardtable.grades import jobs
from cardtable.grades.analysis import Omissions
from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.importing.guesses import Guess, Topic
from cardtable.grades.importing.options import Options, Preview, RowKind, Source, overruled
from cardtable.grades.importing.reasons import Basis
from cardtable.grades.saving.scales import OwnScales
from cardtable.grades.scales import SCALES, Scale
from cardtable.grades.screens.choice import ChoiceDialog
from cardtable.grades.screens.document import Document
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.screens.preview_rows import FileRows
from cardtable.grades.screens.scale_picker import ScalePicker
from cardtable.grades.screens.waiting import WaitingScreen
from cardtable.grades.sheet import Kind
from cardtable.grades.text.guesses import label_text, question_text, value_text
from cardtable.grades.widgets.guess_table import GuessTable
from cardtable.services.translate import later, number, printable, tr
from cardtable.services.worker.client import Job
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import TextQuestion
from cardtable.toolkit.lists import Entry
from cardtable.toolkit.long_table import NO_ROWS, LongTable


class PreviewScreen(WaitingScreen[Document | OpenGradebook]):
    BINDINGS = [
        Binding("enter", "open", later("Open")),
        Binding("space,right", "change", later("Change")),
        Binding("l", "rows", later("Rows")),
        Binding("ctrl+z", "undo", later("Undo")),
    ]
    BUTTONS = ("open", "change", "undo", "back")
    AUTO_FOCUS = "GuessTable"

    def __init__(self, source: Source, options: Options | None = None) -> None:
        super().__init__()
        self._source, self._own = source, OwnScales(self.app.database)
        self._history = [Options(), options] if options and options != Options() else [Options()]
        """Undo goes back through it, and so past a flag that the file refuses."""
        self._seen = Preview(())
        self._file_rows: FileRows | None = None
        self._book: Gradebook | None = None
        self._class_job: Job | None = None
        self._guess_table, self._row_table = GuessTable(), LongTable(classes="fill")
        self._in_use: LongTable = self._guess_table

    def compose_body(self) -> ComposeResult:
        yield Center(Vertical(self._guess_table, self._row_table, classes="page"), classes="fill")

    def on_mount(self) -> None:
        # A gradebook's own export leaves nothing to guess.
        exported = partial(jobs.exported_gradebook, self._source, self._history[-1])
        self.jobs.run(exported, self._open_book)
        self.attempt(self._read)

    @property
    def _name_of_source(self) -> str:
        if isinstance(self._source, Path):
            return self._source.stem
        return tr("Pasted table") if isinstance(self._source, str) else tr("Standard input")

    @property
    def _question(self) -> Guess | None:
        """The first that has to be answered. Without a maximum there are only no letters."""
        guesses = self._seen.guesses
        return next((g for g in guesses if g.is_question and g.topic is not Topic.MAXIMUM), None)

    def heading(self) -> Heading:
        figures: tuple[tuple[str, str], ...] = ()
        if self._seen.analysis and self._file_rows and not (self.job_status or self._question):
            counts = (self._seen.analysis.count, self._file_rows.left_out)
            figures = tuple(zip((tr("Counted"), tr("Left out")), map(number, counts), strict=True))
        return Heading(tr("Preview"), (printable(self._name_of_source),), figures)

    def prompt(self) -> str:
        if self.job_status:
            return self.job_status
        if self._question:
            return question_text(self._question)
        if self._seen.refusal:
            return f"! {self.app.explain(self._seen.refusal)}"
        return tr("Enter opens it. Space or a click changes a guess or a row.")

    def help_text(self) -> list[str]:
        return [
            tr("Above is each guess about the file. Change one, and those after it follow."),
            tr("A line with ? is a question. Below are the rows, first those that are left out."),
            tr("The file is never changed, and nothing is kept until you save it as a sheet."),
        ]

    def label_for(self, binding: Binding) -> str:
        is_answer = binding.action == "open" and self._question
        return tr("Answer") if is_answer else super().label_for(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {
            "open": (self._question or self._seen.opened) and not self.job_status,
            "change": self._in_use.rows.length and not self._awaited,
            "rows": self._file_rows,
            "undo": len(self._history) > 1,
        }
        return bool(allowed.get(action, True)) or None

    def update_body(self) -> None:
        self._row_table.show(self._file_rows.rows() if self._file_rows else NO_ROWS)
        for table in (self._guess_table, self._row_table):
            if table.has_cursor != (table is self._in_use):
                table.has_cursor = table is self._in_use
                table.refresh()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, LongTable):
            self._in_use = event.widget
            self.update_view()

    async def on_long_table_clicked(self) -> None:
        await self.run_action("change")

    def action_rows(self) -> None:
        is_there = self._in_use is self._row_table
        self.set_focus(self._guess_table if is_there else self._row_table)

    def action_undo(self) -> None:
        self._history.pop()
        self._read()

    def action_change(self) -> None:
        if self._in_use is self._guess_table:
            self._ask_about(self._guess_table.guess)
        elif self._file_rows:
            row = self._file_rows.row_number(self._row_table.cursor)
            choices = tuple(f"{row}={kind}" for kind in RowKind)
            self._ask_about(Guess(Topic.ROW, "", Basis.CHOSEN, choices, row=row))

    def action_open(self) -> None:
        if self._question:
            self._ask_about(self._question)
        elif self._book:
            self._open_book(self._book)
        elif job := self._read_class():
            self._awaited = job
        elif opened := self._seen.opened:
            self.dismiss(Document(self._name_of_source, opened.sheet, self.app.rng))

    def _read_class(self) -> Job | None:
        """It starts while the preview is being read, so that Enter seldom has to wait."""

        def take(book: Gradebook) -> None:
            self._book = book
            if self._awaited:
                self._open_book(book)

        opened, analysis = self._seen.opened, self._seen.analysis
        if not (opened and analysis and opened.sheet.kind is Kind.CLASS):
            return None
        if not (self._class_job and self._class_job.pending):
            work = partial(jobs.gradebook, self._source, self._history[-1], opened, analysis)
            self._class_job = self.jobs.follow(work, take, partial(setattr, self, "_share"))
        return self._class_job

    def _open_book(self, book: Gradebook | None) -> None:
        def close() -> None:
            if book and self.is_active:
                self.dismiss(OpenGradebook(self._name_of_source, book))

        self.call_after_refresh(close)  # The answer may come while this is still being mounted.

    def _ask_about(self, guess: Guess) -> None:
        title, options = label_text(guess), self._history[-1]
        answer = partial(overruled, options, guess.topic)
        if guess.topic is Topic.SCALE:
            scales = (
                options.scale,
                SCALES.get(guess.value),
                options.last_scale if guess.value else None,
            )
            picker = ScalePicker(next(filter(None, scales), None), self._pick_scale, unpicked="")
            self.app.push_screen(picker)
        elif guess.topic is Topic.MAXIMUM:
            offer = guess.value or guess.others[0]
            self.ask(TextQuestion(title, question_text(guess), answer, text=offer), self._change)
        else:
            values = ([guess.value] if guess.value or not guess.row else []) + [*guess.others]
            choices = {v: _entry(guess, v) for v in values}
            dialog = ChoiceDialog(title, question_text(guess), choices, guess.value)
            kept = None if guess.is_question else guess.value
            self.ask(dialog, lambda value: None if value == kept else self._change(answer(value)))

    def _pick_scale(self, scale: Scale | None) -> None:
        assert scale
        self._own.remember_picked(scale)
        self._change(replace(self._history[-1], scale=scale))

    def _change(self, options: Options) -> None:
        self._history.append(options)
        self._read()

    def _read(self) -> None:
        if self._class_job:
            self._class_job.cancel()
        self._book = None
        self._history[-1] = replace(self._history[-1], last_scale=self._own.last_picked())
        self.wait_for(partial(jobs.preview, self._source, self._history[-1]), self._take)

    def _take(self, seen: Preview) -> None:
        if seen.opened and seen.analysis and seen.opened.sheet.kind is Kind.CLASS:
            roster = seen.opened.roster
            if len(roster.columns) > 1:  # A student who lacks one mark is in the gradebook too.
                everyone = {"count": roster.size, "omissions": Omissions({}), "averages": ()}
                seen = replace(seen, analysis=replace(seen.analysis, **everyone))
        self._seen, self._file_rows = seen, None
        if seen.opened and seen.analysis:
            self._file_rows = FileRows(seen.opened.roster, seen.analysis)
        self._guess_table.show_guesses(seen.guesses, self._question)
        if self._question or not self._file_rows:
            self.set_focus(self._guess_table)
        else:
            self._read_class()


def _entry(guess: Guess, value: str) -> Entry:
    return Entry(value_text(guess, value), about=printable(guess.examples.get(value, "")))

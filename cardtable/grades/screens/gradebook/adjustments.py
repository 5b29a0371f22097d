"""Curves, make-ups and letters by hand. Each form shows who would change, before it is applied."""

from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from cardtable.engine.refusal import Refusal
from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.book import Gradebook, HandLetter, MakeUp, Scaling
from cardtable.grades.gradebook.grading import grade
from cardtable.grades.gradebook.preview import Preview, preview
from cardtable.grades.screens.gradebook.page import PageScreen
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.text.gradebook import total_text
from cardtable.grades.widgets.student_summary import StudentSummary
from cardtable.services.translate import later, printable, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.form import AnyField, Field, FormScreen, TextField, yes_or_no
from cardtable.toolkit.long_table import NO_ROWS, Column, LongTable, Row, Rows


class AdjustmentScreen(PageScreen[None], FormScreen[None]):
    BINDINGS = [
        Binding("enter", "apply", later("Apply")),
        Binding("escape", "back", later("Cancel")),
    ]
    BUTTONS = ("apply", "back")

    def __init__(self, document: OpenGradebook, title: str) -> None:
        super().__init__(document)
        self._caption, self._table = title, LongTable(classes="fill")
        self._summary = StudentSummary(classes="panel third")
        self._asked: tuple[Gradebook, c.Edit | None] | None = None
        self._preview: Preview | None = None

    def command(self) -> c.Edit | None:
        """None while the form is incomplete."""
        raise NotImplementedError

    def setter(self, name: str) -> partial[None]:
        return partial(setattr, self, name)

    def column_names(self) -> dict[str, str]:
        return {column.title: printable(column.name) for column in self.book.setup.columns}

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Horizontal(self._table, self._summary)

    def update_body(self) -> None:
        super().update_body()
        book, command = self.book, self.command()
        if not self._asked or self._asked[0] is not book or self._asked[1] != command:
            self._asked, self._preview, self._problem = (book, command), None, ""
            self.stop_waiting()
            try:
                if command:
                    self.calculate(partial(preview, book, command), self.setter("_preview"))
            except Refusal as refusal:
                self._problem = self.app.explain(refusal)
        self._table.show(_changes(self._preview) if self._preview else NO_ROWS)
        new, rows = (self._preview.new, self._preview.rows) if self._preview else (book, [])
        self._summary.follow(new, rows[self._table.cursor] if rows else None)

    def on_long_table_highlighted(self) -> None:
        self.update_view()

    def heading(self) -> Heading:
        return Heading(self._caption, (printable(self.document.name),))

    def prompt(self) -> str:
        if not (found := self._preview):
            return self.job_status or FormScreen.prompt(self)
        sentence = later("Students who would change: {count}. With a new letter: {letters}.")
        return tr(sentence, count=len(found.rows), letters=found.new_letters)

    def help_text(self) -> list[str]:
        return [
            tr("The list shows who would change, those with a new letter first."),
            tr("The marks stay as they are. An adjustment is taken off on the class's page."),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "apply":
            return bool(self._preview) or None
        return super().check_action(action, parameters)

    def action_apply(self) -> None:
        command = self.command()
        assert command
        assert self._preview
        if isinstance(command, c.AddCurve):
            command = replace(command, factor=self._preview.new.setup.curves[-1].factor)
        self.model.dispatch(command)
        self.dismiss()


def _changes(found: Preview) -> Rows:
    def row(place: int) -> Row:
        at, is_new = found.rows[place], place < found.new_letters
        old, new = grade(found.old, at), grade(found.new, at)
        shown = (total_text(found.old, old.total), total_text(found.new, new.total))
        letter = f"{old.letter or '–'} → {new.letter or '–'}" if is_new else new.letter or ""
        return Row((found.new.label(at), *shown, letter), "strong" * is_new)

    totals = (Column(tr("Before"), True), Column(tr("After"), True))
    columns = (Column(tr("Student"), grows=True), *totals, Column(tr("Letter")))
    return Rows(columns, len(found.rows), row, (found.new.setup, found.rows, found.new.edits))


class CurveScreen(AdjustmentScreen):
    def __init__(self, document: OpenGradebook, column: str | None) -> None:
        super().__init__(document, tr("Curve"))
        self._column, self._kind, self._text = column, Scaling.ADD, ""

    def fields(self) -> list[AnyField]:
        columns = {None: tr("Total")} | self.column_names()
        kinds = {
            Scaling.ADD: tr("Add points"),
            Scaling.MEAN: tr("Scale to a mean"),
            Scaling.TOP: tr("Scale to a top mark"),
        }
        note = tr("Type the number of points, or a percentage such as 75%.")
        return [
            Field(tr("What is curved"), columns, self._column, self.setter("_column"), note),
            Field(tr("How"), kinds, self._kind, self.setter("_kind"), note),
            TextField(tr("Points"), self._text, self.setter("_text"), note),
        ]

    def command(self) -> c.Edit | None:
        is_whole = self._text.strip() or self._kind is Scaling.TOP
        return c.AddCurve(self._column, self._kind, self._text) if is_whole else None


class MakeUpScreen(AdjustmentScreen):
    def __init__(self, document: OpenGradebook, column: str | None) -> None:
        super().__init__(document, tr("Make-up"))
        self._column, self._source = column or self.book.titles[0], ""
        self._only_if_better = True

    def fields(self) -> list[AnyField]:
        names, note = self.column_names(), tr("Pick the column that holds the make-up's marks.")
        better = self.setter("_only_if_better")
        return [
            Field(tr("Marks to replace"), names, self._column, self.setter("_column"), note),
            Field(tr("Make-up"), {"": "–", **names}, self._source, self.setter("_source"), note),
            Field(tr("Only if better"), yes_or_no(), self._only_if_better, better, note),
        ]

    def command(self) -> c.Edit | None:
        make_up = MakeUp(self._column, self._source, self._only_if_better)
        return c.AddMakeUp(make_up) if self._source else None


class LetterScreen(AdjustmentScreen):
    def __init__(self, document: OpenGradebook, row: int) -> None:
        super().__init__(document, tr("Letter by hand"))
        self._row, own = row, self.book.of(row).letter or HandLetter("")
        self._letter, self._other, self._note = "", "", own.note
        if own.letter in dict(self.book.policy.cutoffs):
            self._letter = own.letter
        else:
            self._other = own.letter

    def fields(self) -> list[AnyField]:
        letters = {letter: printable(letter) for letter, _ in self.book.policy.cutoffs}
        options = {"": tr("As the total gives"), **letters}
        note = tr("Pick or type a letter.")
        return [
            Field(tr("Letter"), options, self._letter, self._pick, note),
            TextField(tr("Note"), self._note, self.setter("_note"), note),
            TextField(tr("Or another letter"), self._other, self.setter("_other"), note),
        ]

    def type_character(self, character: str) -> None:
        letters = [letter for letter, _ in self.book.policy.cutoffs]
        place = self.typed_cutoff(character, ["", *letters].index(self._letter) - 1)
        if place >= 0:
            self._pick(letters[place])

    def _pick(self, letter: str) -> None:
        self._letter, self._other = letter, ""

    def heading(self) -> Heading:
        return super().heading()._replace(facts=(printable(self.book.label(self._row)),))

    def command(self) -> c.Edit | None:
        letter = self._other.strip() or self._letter
        changes = letter or self.book.of(self._row).letter
        return c.SetLetter(self._row, letter, self._note) if changes else None


class TakeOffScreen(AdjustmentScreen):
    def __init__(self, document: OpenGradebook, options: dict[c.Edit, str], chosen: c.Edit) -> None:
        super().__init__(document, tr("Take off"))
        self._options, self._chosen = options, chosen

    def fields(self) -> list[AnyField]:
        return [Field(tr("Take off"), self._options, self._chosen, self.setter("_chosen"))]

    def command(self) -> c.Edit:
        return self._chosen

"""Handing the grades in: the format, the file, and what became of each student."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from cardtable.grades import jobs
from cardtable.grades.exporting.gradebook import (
    Exported,
    Format,
    check_export,
    export,
    exported_lines,
)
from cardtable.grades.exporting.target import offered_name
from cardtable.grades.screens.exporting import ExportingScreen
from cardtable.grades.screens.gradebook.page import PageScreen
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.text.figures import labelled
from cardtable.grades.text.pages import Effect, effect_of
from cardtable.grades.widgets.policy_summary import LetterCounts
from cardtable.services.translate import current_language, later, printable, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.canvas import wrap
from cardtable.toolkit.form import AnyField, Field, FormScreen, TextField
from cardtable.toolkit.target_file import ask_to_replace, path_ending_in

_FORMATS = {
    Format.REGISTRAR: (
        later("For the registrar"),
        later("Each student's id, name, section, total and letter."),
    ),
    Format.CANVAS: (
        later("For Canvas"),
        later("The total as a new assignment, for Import in Canvas's gradebook."),
    ),
    Format.MOODLE: (
        later("For Moodle"),
        later("The id number or e-mail address and the total, for Moodle's CSV import."),
    ),
    Format.FULL: (
        later("Everything"),
        later("Every column, each share, the total and the letter. It opens here again."),
    ),
    Format.REPORTS: (
        later("A report for each student"),
        later("One file to print from a browser, with a page for each student."),
    ),
}
_TYPES = {".xlsx": "XLSX", ".csv": "CSV", ".md": "Markdown", ".html": "HTML"}


class ExportScreen(PageScreen[None], FormScreen[None], ExportingScreen):
    BINDINGS = [
        Binding("enter,ctrl+e", "export", later("Export")),
        Binding("escape", "back", later("Back")),
    ]
    BUTTONS = ("export", "back")

    def __init__(self, document: OpenGradebook) -> None:
        super().__init__(document)
        self._about, self._outcome = Static(classes="fill"), list[str]()
        self._effect, self._letters = Effect({}, 0, ()), LetterCounts()
        self._typed: str | None = None
        self._pick(Format.REGISTRAR if self.book.policy.category else Format.FULL)

    def _pick(self, form: Format) -> None:
        """Only XLSX keeps the zeros of an id in a spreadsheet, and the platforms read only CSV."""
        self._format = form
        for_platform = form in (Format.CANVAS, Format.MOODLE)
        self._pick_type(".html" if form is Format.REPORTS else ".csv" if for_platform else ".xlsx")

    def _pick_type(self, suffix: str) -> None:
        self._suffix, self._outcome = suffix, []
        self._offered = offered_name(f"{self.document.name}-{self._format}", suffix)
        if self._typed and (old := Path(self._typed).suffix).lower() in _TYPES:
            self._typed = self._typed.removesuffix(old) + suffix

    def _type_name(self, text: str) -> None:
        self._typed = text
        if (suffix := Path(text).suffix.lower()) in _TYPES.keys() & self._format.extensions:
            self._suffix = suffix

    @property
    def _file_name(self) -> str:
        return self._offered if self._typed is None else self._typed

    def fields(self) -> list[AnyField]:
        formats = {form: tr(label) for form, (label, _) in _FORMATS.items()}
        types = {
            suffix: name for suffix, name in _TYPES.items() if suffix in self._format.extensions
        }
        zeros = tr("A spreadsheet takes the zeros off an id such as 007 in CSV, but not in XLSX.")
        where = tr("What is the file's name? Without a path, it goes in the current folder.")
        return [
            Field(tr("Format"), formats, self._format, self._pick),
            Field(tr("File type"), types, self._suffix, self._pick_type, zeros),
            TextField(tr("File name"), self._file_name, self._type_name, where),
        ]

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield from (self._about, self._letters)

    def load(self) -> None:
        if not self._effect.counts:
            self.calculate(partial(effect_of, self.book), partial(setattr, self, "_effect"))

    def update_body(self) -> None:
        super().update_body()
        self._letters.display = bool(self.book.policy.category)
        self._letters.show(self._effect)
        texts = [(tr(_FORMATS[self._format][1]), "$foreground"), ("", "")]
        if self._outcome:
            texts += [(line, "bold") for line in self._outcome]
        else:
            if count := self._effect.without_total:
                texts.append(
                    (tr("With no total, and so an empty grade: {count}", count=count), "bold")
                )
            texts += [(line, "$quiet") for line in self._effect.warnings]
        width = min(self.app.size.width, 80) - 8
        lines = (Content.styled(line, look) for text, look in texts for line in wrap(text, width))
        self._about.update(Content("\n").join(lines), layout=False)

    def heading(self) -> Heading:
        return Heading(tr("Export"), (printable(self.document.name),))

    def prompt(self) -> str:
        return tr("Exporting…") if self.is_exporting else FormScreen.prompt(self)

    def help_text(self) -> list[str]:
        return [labelled(tr(label), tr(about)) for label, about in _FORMATS.values()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "export":
            return bool(self._file_name.strip() and not self.is_exporting) or None
        return super().check_action(action, parameters)

    def action_export(self) -> None:
        path = path_ending_in(self._file_name, self._suffix, *_TYPES, ".htm")
        check_export(path, self.book, self._format)
        ask_to_replace(self, path, self._write)

    def _write(self, path: Path, overwrite: bool) -> None:
        def finish(exported: Exported) -> None:
            self._outcome = [tr("Exported to {path}", path=path), *exported_lines(exported)]

        work = partial(export, path, self.book, self._format, self.document.name, overwrite)
        self._outcome = []
        self.start_export(partial(jobs.in_language, current_language(), work), finish)

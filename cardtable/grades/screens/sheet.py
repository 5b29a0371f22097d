"""What all kinds of grade sheet share: history, scales, saving, exporting and pasting."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding

from cardtable.grades import commands as c
from cardtable.grades import engine, jobs
from cardtable.grades.screens.document import Document
from cardtable.grades.screens.exporting import ExportingScreen
from cardtable.grades.screens.pasting import dropped_path, is_table
from cardtable.grades.screens.saving import SavingScreen
from cardtable.grades.text.figures import scale_title
from cardtable.grades.text.refusals import SENTENCES
from cardtable.services.translate import later, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.screen import BaseScreen

OpenSource = Callable[[BaseScreen[Any], Path | str], None]
"""Opens a file or a pasted table over a screen."""

SHEET_BINDINGS = [
    Binding("ctrl+z", "undo", later("Undo")),
    Binding("ctrl+y", "redo", later("Redo")),
    Binding("ctrl+e", "export", later("Export")),
    Binding("ctrl+w", "save", later("Save")),
]
"""Each sheet puts them after its own most used keys, since the footer shows the first that fit."""
SCALE_BINDING = Binding("ctrl+s", "pick_scale", later("Scale"))


class SheetScreen(SavingScreen, ExportingScreen):
    document: Document
    ENGINE_ACTIONS: ClassVar[Mapping[str, type[c.Command]]] = {"undo": c.Undo, "redo": c.Redo}
    """The actions that are allowed only when the engine allows their command."""

    def __init__(self, document: Document, open_source: OpenSource) -> None:
        super().__init__()
        self.document, self.model = document, document.model
        self.open_source = partial(open_source, self)

    def figure_lines(self) -> Iterator[str]:
        """What an export in Markdown says above its table."""
        raise NotImplementedError

    def title_figures(self) -> list[tuple[str, str]]:
        picked = self.document.sheet.grading.picked_scale
        return [(tr("Scale"), scale_title(picked) if picked else tr("all that fit"))]

    def objection(self, action: str) -> str | None:
        kind = self.ENGINE_ACTIONS.get(action)
        reason = engine.objection(self.document.sheet, kind) if kind else None
        return SENTENCES[reason] if reason else None

    def paste_text(self, text: str) -> None:
        if is_table(text):
            self.open_source(text)

    def heading(self) -> Heading:
        return Heading(tr("Grades"), self.document_facts(), tuple(self.title_figures()))

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        if path := dropped_path(event.text):
            self.open_source(path)
        else:
            self.attempt(self.paste_text, event.text)

    def action_undo(self) -> None:
        self.model.dispatch(c.Undo())

    def action_redo(self) -> None:
        self.model.dispatch(c.Redo())

    def action_pick_scale(self) -> None:
        from cardtable.grades.screens.scale_picker import ScalePicker

        picked = self.document.sheet.grading.picked_scale
        self.app.push_screen(ScalePicker(picked, lambda to: self.model.dispatch(c.PickScale(to))))

    def action_export(self) -> None:
        from cardtable.grades.exporting.target import offered_name
        from cardtable.grades.screens.export import FormatDialog, ask_for_file

        def ask_name(suffix: str) -> None:
            name, sources = offered_name(self.document.name, suffix), [self.document.sheet.source]
            ask_for_file(self, tr("Export"), name, sources, self._start_export)

        if self.is_exporting:
            self.say(tr("Exporting…"))
        else:
            self.ask(FormatDialog(), ask_name)

    def _start_export(self, path: Path, overwrite: bool) -> None:
        from cardtable.grades.text.report import wording

        document = self.document
        words = wording(document.name, self.figure_lines())
        work = partial(jobs.export, path, document.sheet, words, overwrite)
        self.start_export(work, lambda _: self.say(tr("Exported to {path}", path=path)))
        self.say(tr("Exporting…"))

    def confirm_close(self, close: Callable[[], object]) -> None:
        """The export comes before the question about saving."""
        first = ExportingScreen if self.is_exporting else SavingScreen
        first.confirm_close(self, close)

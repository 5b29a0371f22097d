"""A sheet of scores."""

from collections.abc import Iterator
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region

from cardtable.grades import commands as c
from cardtable.grades.cutoffs import PRESETS
from cardtable.grades.screens.document import Document
from cardtable.grades.screens.editing import EditScreen
from cardtable.grades.screens.pasting import is_table
from cardtable.grades.screens.sheet import SHEET_BINDINGS, OpenSource, SheetScreen
from cardtable.grades.sheet import MAX_SCORES
from cardtable.grades.text.figures import excess_text, maximum_text, typed_amount
from cardtable.grades.view import ScoresView
from cardtable.grades.widgets.score_grid import Listing, Place, ScoreGrid
from cardtable.grades.widgets.score_summary import ScoreSummary
from cardtable.services.translate import later, tr
from cardtable.toolkit.dialogs import TextQuestion
from cardtable.toolkit.keys import latin
from cardtable.toolkit.picture import Picture


class ScoresScreen(SheetScreen, EditScreen):
    BINDINGS = [
        Binding("enter", "done", later("Enter the score")),
        Binding("ctrl+r", "random", later("Random")),
        Binding("ctrl+s", "sort", later("Sort")),
        Binding("ctrl+o", "maximum", later("Out of")),
        Binding("ctrl+t", "other_cutoffs", later("Cut-offs")),
        Binding("delete", "remove_score", later("Remove")),
        Binding("ctrl+l", "clear", later("Clear")),
        *SHEET_BINDINGS,
        Binding("backspace", "erase"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("left,pageup", "move_across(-1)"),
        Binding("right,pagedown", "move_across(1)"),
        Binding("home", f"move({-MAX_SCORES})"),
        Binding("end", f"move({MAX_SCORES})"),
    ]
    BUTTONS = ("random", "sort", "maximum", "undo", "export", "save")
    ENGINE_ACTIONS: ClassVar = {
        **SheetScreen.ENGINE_ACTIONS,
        "clear": c.ClearScores,
        "erase": c.RemoveScore,
    }

    def __init__(self, document: Document, open_source: OpenSource) -> None:
        super().__init__(document, open_source)
        self._grid = ScoreGrid(classes="fill")
        self._summary = ScoreSummary(classes="panel")
        self._sorted = False
        self._aim: int | None = None
        """None follows the end of the list."""

    @property
    def listing(self) -> Listing:
        assert isinstance(self.model.view, ScoresView)
        end = len(self.model.view.scores)
        cursor = end if self._aim is None else min(self._aim, end)
        return Listing(self.model.view, self._sorted, cursor)

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._grid, self._summary)

    def update_body(self) -> None:
        self._grid.show(self.listing)
        self._summary.show(self.listing.view)

    def title_figures(self) -> list[tuple[str, str]]:
        view = self.listing.view
        maximum = maximum_text(view.lettering.maximum, view.maximum_assumed)
        return [(tr("Out of"), maximum)]

    def figure_lines(self) -> Iterator[str]:
        from cardtable.grades.text.report import count_lines, score_lines

        view = self.listing.view
        yield from score_lines(view.figures, view.lettering, view.maximum_assumed)
        yield from count_lines(view.counts)

    def prompt(self) -> str:
        view = self.listing.view
        if view.scores and view.lettering.maximum is None:
            return tr("What are these scores out of? Press “Out of” to get letters.")
        if view.figures and view.figures.excess:
            return excess_text(view.figures.excess)
        return tr("Type a score and press Enter, or paste a list.")

    def help_text(self) -> list[str]:
        return [
            tr(
                "Type scores such as 88, 7.5 or 7,5, or paste a list. "
                "Typing on a score replaces it."
            ),
            tr(
                "A score reaches a letter when it is at least the cut-off. "
                "Letters need a maximum: 100 is assumed only if every score is from 0 to 100 and "
                "one is above 90."
            ),
            tr(
                "The standard deviation is that of a sample. "
                "Quartiles are interpolated, like a spreadsheet's QUARTILE.INC."
            ),
        ]

    def label_for(self, binding: Binding) -> str:
        is_back = binding.action == "sort" and self._sorted
        return tr("As entered") if is_back else super().label_for(binding)

    def objection(self, action: str) -> str | None:
        if action == "remove_score" and self.listing.cursor == len(self.listing.view.scores):
            return later("Move to a score first.")
        return super().objection(action)

    def cursor_region(self) -> Region:
        return self._grid.cursor_region()

    def write(self, text: str) -> None:
        if text.strip():
            # A Chinese input method has its own full stop on the key for the point.
            index = self.listing.sheet_index(self.listing.cursor)
            self.model.dispatch(c.SetScores(index, text.replace("。", ".")))

    def move_on(self) -> None:
        self.action_move(1)

    def prepare_for(self, event: events.Event) -> bool:
        """A space or a semicolon ends a score, as Enter does."""
        if isinstance(event, events.Key) and latin(event.character or "") in (" ", ";"):
            if self.editor.is_open:
                self.attempt(self.action_done)
            return False
        return super().prepare_for(event)

    def paste_text(self, text: str) -> None:
        if is_table(text) and ("\t" in text.strip() or any(map(str.isalpha, text))):
            self.open_source(text)
        else:
            self.write(text)

    def action_random(self) -> None:
        self.model.dispatch(c.RandomScores())

    def action_sort(self) -> None:
        self._sorted, self._aim = not self._sorted, None

    def action_maximum(self) -> None:
        def accept(text: str) -> None:
            self.model.dispatch(c.SetMaximum(text))

        question = tr("What are the scores out of? Leave it empty to have it assumed.")
        now = typed_amount(self.document.sheet.grading.maximum)
        self.app.push_screen(TextQuestion(tr("Out of"), question, accept, text=now))

    def action_other_cutoffs(self) -> None:
        now = self.document.sheet.grading.cutoffs
        self.model.dispatch(c.PickCutoffs(next(preset for preset in PRESETS if preset != now)))

    def action_clear(self) -> None:
        self.model.dispatch(c.ClearScores())

    def action_remove_score(self) -> None:
        self.model.dispatch(c.RemoveScore(self.listing.sheet_index(self.listing.cursor)))

    def action_erase(self) -> None:
        """At the end of the list, it removes the last score."""
        place = min(self.listing.cursor, len(self.listing.view.scores) - 1)
        self.model.dispatch(c.RemoveScore(self.listing.sheet_index(place)))

    def action_move(self, by: int) -> None:
        self._go_to(self.listing.cursor + by)

    def action_move_across(self, columns: int) -> None:
        self.action_move(columns * self._grid.column_height)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, Place):
            self.attempt(self._go_to, event.target.place)

    def on_mouse_scroll_up(self) -> None:
        self.attempt(self.action_move, -1)

    def on_mouse_scroll_down(self) -> None:
        self.attempt(self.action_move, 1)

    def _go_to(self, place: int) -> None:
        self.set_focus(None)
        self._aim = max(place, 0) if place < len(self.listing.view.scores) else None

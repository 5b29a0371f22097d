"""The class's page: its letters, who needs a second look, and each assignment."""

from collections.abc import Callable
from decimal import Decimal
from enum import StrEnum, auto
from functools import partial
from typing import Any

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Tab, Tabs

from cardtable.grades.cutoffs import NEAR
from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook import figures as f
from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.gradebook.grading import grader
from cardtable.grades.gradebook.policy import PRESETS
from cardtable.grades.gradebook.policy_form import with_cutoff_moved
from cardtable.grades.screens.gradebook import class_rows
from cardtable.grades.screens.gradebook.adjustments import CurveScreen, MakeUpScreen, TakeOffScreen
from cardtable.grades.screens.gradebook.class_rows import Listed
from cardtable.grades.screens.gradebook.column import ColumnScreen
from cardtable.grades.screens.gradebook.page import PageScreen
from cardtable.grades.screens.gradebook.student import StudentScreen
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.widgets.distribution import Distribution, Nudge, Spread
from cardtable.grades.widgets.student_summary import StudentSummary
from cardtable.grades.widgets.upright_bars import LABELLED_BAR, BarChart
from cardtable.services.translate import later, printable, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.long_table import NO_ROWS, LongTable
from cardtable.toolkit.picture import Picture


class View(StrEnum):
    LETTERS = auto()
    UNDER = auto()
    LACKING = auto()
    SECTIONS = auto()
    COLUMNS = auto()
    ADJUSTED = auto()


_WORDS = {
    View.LETTERS: (
        later("Letters"),
        later("Pick a cut-off with ↑ and ↓, and move it with ← and →."),
    ),
    View.UNDER: (
        later("Just under"),
        later("“Just under” is at most {near} percentage points below a cut-off."),
    ),
    View.LACKING: (
        later("Lacking"),
        later("Empty marks in work that others have handed in, and students with no total."),
    ),
    View.SECTIONS: (later("Sections"), later("The totals and letters of each section.")),
    View.COLUMNS: (
        later("Assignments"),
        later("After any curve, and before lateness. Open one for its histogram."),
    ),
    View.ADJUSTED: (
        later("Adjusted"),
        later("Curves, make-ups and letters by hand are listed here."),
    ),
}


class ClassPageScreen(PageScreen[None]):
    BINDINGS = [
        Binding("enter", "open", later("Open")),
        Binding("tab", "turn(1)", later("Next tab")),
        Binding("shift+tab", "turn(-1)"),
        Binding("t", "other_cutoffs", later("Other cut-offs")),
        Binding("v", "curve", later("Curve")),
        Binding("m", "make_up", later("Make-up")),
        Binding("ctrl+z", "undo", later("Undo")),
        Binding("ctrl+y", "redo", later("Redo")),
        Binding("u", "show('under')", later("Just under"), show=False),
        Binding("left,minus", "nudge(-1)", later("Lower the cut-off"), show=False),
        Binding("right,plus,equals_sign", "nudge(1)", later("Raise the cut-off"), show=False),
        Binding("up", "pick(-1)"),
        Binding("down", "pick(1)"),
        *(Binding(str(place), f"show('{view}')") for place, view in enumerate(View, 1)),
    ]
    BUTTONS = ("open", "other_cutoffs", "curve", "make_up", "undo")

    def __init__(self, document: OpenGradebook, column: str | None = None) -> None:
        """`column` is the one that a curve or a make-up starts with."""
        super().__init__(document)
        self._column, self._cutoff = column, 0
        self._view = View.LETTERS if self.book.policy.category else View.COLUMNS
        self._tabs = Tabs(*(Tab("", id=view) for view in View), active=self._view)
        self._tabs.can_focus = False
        self._table, self._chart = LongTable(classes="fill"), Distribution(classes="fill")
        self._summary, self._means = StudentSummary(classes="panel third"), BarChart()
        self._listed = Listed(NO_ROWS)
        self._spread: Spread | None = None
        self._asked: tuple[Gradebook, View] | None = None

    def compose_body(self) -> ComposeResult:
        yield from (self._tabs, Horizontal(self._chart, self._table, self._summary), self._means)

    def load(self) -> None:
        for place, (tab, view) in enumerate(zip(self._tabs.query(Tab), View, strict=True), 1):
            tab.label = Content(f"{place} {tr(_WORDS[view][0])}")
        self._asked = None

    def update_body(self) -> None:
        book, view = self.book, self._view
        if not self._asked or self._asked[0] is not book or self._asked[1] is not view:
            self._asked = book, view
            self._find(book, view)
        self._cutoff = min(self._cutoff, len(book.policy.cutoffs) - 1)
        self._chart.display, self._table.display = view is View.LETTERS, view is not View.LETTERS
        self._chart.show((self._spread, book.policy.cutoffs, self._cutoff))
        self._table.show(self._listed.rows)
        _, students, bars = self._listed
        fits = 1 < len(bars.values) <= self.size.width // LABELLED_BAR
        self._means.display = fits and self.has_class("-large")
        self._means.show(bars)
        self._summary.follow(book, students[self._table.cursor] if students else None)
        self.set_focus(self._table if self._table.display else None)

    def _find(self, book: Gradebook, view: View) -> None:
        def list_from(work: Callable[[Gradebook], Any], rows: Callable[[Any], Listed]) -> None:
            self.calculate(partial(work, book), lambda it: setattr(self, "_listed", rows(it)))

        def chart(figures: f.ClassFigures) -> None:
            self._spread = Spread(figures, f.score_figures_of(book, figures.whole))

        self.stop_waiting()
        match view:
            case View.LETTERS:
                self.calculate(partial(f.class_figures, book), chart)
            case View.UNDER:
                list_from(f.class_figures, partial(class_rows.just_under, book))
            case View.LACKING:
                list_from(f.gaps, partial(class_rows.lacking, book))
            case View.SECTIONS:
                list_from(f.class_figures, class_rows.sections)
            case View.COLUMNS:
                list_from(f.assignments, class_rows.assignments)
            case View.ADJUSTED:
                self._listed = class_rows.adjustments(book)

    def heading(self) -> Heading:
        return Heading(tr("Class"), (printable(self.document.name),))

    def prompt(self) -> str:
        if problem := grader(self.book.setup).problem:
            return f"! {self.app.explain(problem)}"
        if not self.book.policy.category and self._view is not View.COLUMNS:
            return tr("There are no totals until the policy has a category.")
        return self.job_status or tr(_WORDS[self._view][1], near=NEAR)

    def help_text(self) -> list[str]:
        return [tr(about, near=NEAR) for _, about in _WORDS.values()]

    def label_for(self, binding: Binding) -> str:
        is_removal = binding.action == "open" and self._view is View.ADJUSTED
        return tr("Take off") if is_removal else super().label_for(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("nudge", "pick", "other_cutoffs"):
            return self._view is View.LETTERS
        if action == "open":
            opens = self._view not in (View.LETTERS, View.SECTIONS)
            return opens and (bool(self._listed.rows.length and not self.job_status) or None)
        kinds = {"curve": c.AddCurve, "make_up": c.AddMakeUp, "undo": c.Undo, "redo": c.Redo}
        return action not in kinds or kinds[action] in self.model.legal or None

    def type_character(self, character: str) -> None:
        self._cutoff = self.typed_cutoff(character, self._cutoff)

    def on_tabs_tab_activated(self) -> None:
        self.attempt(self.action_show, self._tabs.active)

    def on_long_table_highlighted(self) -> None:
        self.update_view()

    def on_long_table_clicked(self) -> None:
        """An assignment is only picked, so that a mouse can go on to curve it."""
        if self.check_action("open", ()) and self._view is not View.COLUMNS:
            self.attempt(self.action_open)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, Nudge):
            self._cutoff = event.target.place
            self.attempt(self.action_nudge, event.target.by)

    def action_show(self, view: str) -> None:
        if view != self._view:
            self._view = self._tabs.active = View(view)
            self._listed, self._table.cursor = Listed(NO_ROWS), 0

    def action_turn(self, by: int) -> None:
        views = list(View)
        self.action_show(views[(views.index(self._view) + by) % len(views)])

    def action_open(self) -> None:
        place, students = self._table.cursor, self._listed.students
        if self._view is View.ADJUSTED:
            removals = class_rows.removals(self.book)
            self.app.push_screen(TakeOffScreen(self.document, removals, list(removals)[place]))
        elif self._view is View.COLUMNS:
            self.app.push_screen(ColumnScreen(self.document, self.book.titles[place]))
        else:
            page = StudentScreen(self.document, students, students[place])
            self.ask(page, lambda row: setattr(self._table, "cursor", students.index(row)))

    def action_pick(self, by: int) -> None:
        self._cutoff = (self._cutoff + by) % len(self.book.policy.cutoffs)

    def action_nudge(self, by: int) -> None:
        policy = self.book.policy
        moved = with_cutoff_moved(policy, policy.cutoffs[self._cutoff][0], Decimal(by))
        self.model.dispatch(c.SetPolicy(moved))

    def action_other_cutoffs(self) -> None:
        policy = self.book.policy
        place = PRESETS.index(policy.cutoffs) + 1 if policy.cutoffs in PRESETS else 0
        self.model.dispatch(c.SetPolicy(replace(policy, cutoffs=PRESETS[place % len(PRESETS)])))
        self.say(tr("The cut-offs are replaced. Undo brings back the last ones."))

    @property
    def _chosen_column(self) -> str | None:
        return self.book.titles[self._table.cursor] if self._view is View.COLUMNS else self._column

    def action_curve(self) -> None:
        self.app.push_screen(CurveScreen(self.document, self._chosen_column))

    def action_make_up(self) -> None:
        self.app.push_screen(MakeUpScreen(self.document, self._chosen_column))

    def action_undo(self) -> None:
        self.model.dispatch(c.Undo())

    def action_redo(self) -> None:
        self.model.dispatch(c.Redo())

"""A student's courses, edited in place."""

from collections.abc import Callable, Iterator
from typing import get_args

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from cardtable.grades import commands as c
from cardtable.grades.counting import course_key
from cardtable.grades.outlook import Prospect
from cardtable.grades.saving.scales import OwnScales
from cardtable.grades.scales import Scale
from cardtable.grades.screens.choice import ChoiceDialog
from cardtable.grades.screens.course_lists import TermsScreen, left_out_screen
from cardtable.grades.screens.document import Document
from cardtable.grades.screens.editing import TableEditScreen
from cardtable.grades.screens.pasting import is_table
from cardtable.grades.screens.scale_picker import ScalePicker
from cardtable.grades.screens.sheet import SCALE_BINDING, SHEET_BINDINGS, OpenSource, SheetScreen
from cardtable.grades.text.figures import (
    ATTEMPTS,
    WHYS,
    field_titles,
    graded_text,
    localised,
    scale_title,
    typed_amount,
)
from cardtable.grades.text.report import average_line, transcript_lines
from cardtable.grades.transcript import Transcript
from cardtable.grades.widgets.course_summary import CourseSummary, Outlook
from cardtable.grades.words import Why
from cardtable.services.translate import later, printable, tr
from cardtable.toolkit.canvas import clip
from cardtable.toolkit.dialogs import TextQuestion
from cardtable.toolkit.lists import Entry
from cardtable.toolkit.long_table import Column, Row, Rows

FIELDS: tuple[c.CourseField, ...] = get_args(c.CourseField)
SIGNS = {None: "", Why.PLANNED: "○", Why.NOT_UNDERSTOOD: "?", Why.BAD_CREDITS: "?"}
OTHER_COLUMNS = 18
"""The width of the credits, the mark and the gaps, less what a name can lose and be read."""
WIDE_ENOUGH_FOR_REASONS = 170


class CoursesScreen(SheetScreen, TableEditScreen):
    BINDINGS = [
        Binding("ctrl+t", "target", later("Target")),
        Binding("ctrl+a", "attempts", later("Retakes")),
        Binding("ctrl+p", "toggle_planned", later("Planned")),
        Binding("ctrl+d", "remove_course", later("Remove")),
        Binding("ctrl+l", "credits_left", later("Credits left")),
        Binding("ctrl+r", "terms", later("Terms")),
        Binding("ctrl+o", "left_out", later("Left out")),
        Binding("ctrl+x", "toggle_apart", later("Set apart")),
        SCALE_BINDING,
        *SHEET_BINDINGS,
    ]
    BUTTONS = ("target", "terms", "left_out", "pick_scale", "export", "save")
    EDITABLE = range(len(FIELDS))

    def __init__(self, document: Document, open_source: OpenSource) -> None:
        super().__init__(document, open_source)
        self._summary = CourseSummary(classes="panel optional")
        self._outlook = Outlook(classes="three-rows")

    @property
    def transcript(self) -> Transcript:
        assert isinstance(self.model.view, Transcript)
        return self.model.view

    def compose_body(self) -> ComposeResult:
        yield from (Horizontal(self.table, self._summary), self._outlook)

    def update_body(self) -> None:
        self._summary.display = not self._needs_whole_width
        self._outlook.set_class(not self._summary.display, "-with-average")
        super().update_body()
        self._summary.show(self.transcript)
        self._outlook.show(self.transcript)

    @property
    def _needs_whole_width(self) -> bool:
        """Then the average stands under the table, and no longer beside it."""
        if self.has_class("-large") or self.transcript.needs_scale:
            return False
        texts = ((course.code, course.name, course.term) for course in self.transcript.courses)
        wanted = sum(max(map(cell_len, column)) for column in zip(*texts, strict=True))
        return self.has_class("-narrow") or wanted > self.size.width * 2 // 3 - OTHER_COLUMNS

    def rows(self) -> Rows:
        titles = field_titles()
        columns = (Column(titles[name], name == "credits", name == "name") for name in FIELDS)
        length = len(self.transcript.courses) + 1
        return Rows((*columns, Column(" ")), length, self._row, self.transcript)

    def cursor_text(self) -> str:
        return super().cursor_text() if self._is_on_course else ""

    def write(self, text: str) -> None:
        row, column = self.table.cursor_coordinate
        self.model.dispatch(c.SetCourse(row, FIELDS[column], text))

    def paste_text(self, text: str) -> None:
        """A row from a spreadsheet fills cells of this course alone, from the cursor on."""
        row, column = self.table.cursor_coordinate
        cells, fields = text.strip("\r\n").split("\t"), FIELDS[column:]
        if is_table(text):
            self.open_source(text)
        elif any(map(str.strip, cells[len(fields) :])):
            problem = tr(
                "Too many cells to paste here: {count}, with room for {room}.",
                count=len(cells),
                room=len(fields),
            )
            self.complain(problem)
        elif text.strip():
            self.model.dispatch(c.SetCourseFields(row, dict(zip(fields, cells, strict=False))))

    def prompt(self) -> str:
        if self._is_on_course and self.table.clips_cursor_row:
            course = self.transcript.courses[self.table.cursor_row]
            whole = printable(" · ".join(filter(None, (course.name, course.term))))
            return f"{clip(whole, self.size.width - 2)}\n{self._advice()}"
        return self._advice()

    def _advice(self) -> str:
        if why := self.transcript.left_out.get(self.table.cursor_row):
            return tr("Left out of the average: {why}", why=tr(WHYS[why]))
        if self._is_apart:
            return tr("Set apart: no row of this course is a retake of another.")
        return tr("Type in a cell to change it. The last row adds a course.")

    def help_text(self) -> list[str]:
        return [
            tr("Averages are weighted by credits. A course with × or ? beside it is left out."),
            tr(
                "A course that stands twice under one code and title is a retake, unless it first "
                "had the best mark. Its best attempt counts, or the latest or every one if you "
                "choose. A course that you set apart (≠) has no retakes."
            ),
            tr("A planned course (○) counts only in the what-if below the table."),
            tr("Set a target to see the average that it takes over the credits that are left."),
        ]

    def figure_lines(self) -> Iterator[str]:
        yield from (average_line(*pair) for pair in self.transcript.averages)
        yield from transcript_lines(self.transcript)

    def title_figures(self) -> list[tuple[str, str]]:
        transcript = self.transcript
        if transcript.needs_scale or not transcript.headline:
            return [(tr("Scale"), "?" if transcript.needs_scale else scale_title(transcript.scale))]
        name = tr("Grade points") if transcript.school_leads else scale_title(transcript.scale)
        return [(name, graded_text(transcript.headline))]

    def label_for(self, binding: Binding) -> str:
        if binding.action == "toggle_apart" and self._is_apart:
            return tr("Count as retakes")
        return super().label_for(binding)

    def objection(self, action: str) -> str | None:
        if action in ("toggle_planned", "remove_course", "toggle_apart") and not self._is_on_course:
            return later("Move to a course first.")
        if action == "left_out" and not self.transcript.left_out:
            return later("Every course counts.")
        if action == "terms" and not self.transcript.terms:
            return later("No course that counts has a term yet.")
        return super().objection(action)

    def action_toggle_planned(self) -> None:
        self.model.dispatch(c.TogglePlanned(self.table.cursor_row))

    def action_remove_course(self) -> None:
        self.model.dispatch(c.RemoveCourse(self.table.cursor_row))

    def action_toggle_apart(self) -> None:
        self.model.dispatch(c.ToggleApart(self.table.cursor_row))

    def action_attempts(self) -> None:
        choices = {attempts: Entry(tr(label)) for attempts, label in ATTEMPTS.items()}
        question = tr("Which attempt at a course counts at your school?")
        dialog = ChoiceDialog(tr("Retakes"), question, choices, self.transcript.grading.attempts)
        self.ask(dialog, lambda attempts: self.model.dispatch(c.PickAttempts(attempts)))

    def action_pick_scale(self, then: Callable[[], object] = lambda: None) -> None:
        def pick(scale: Scale | None) -> None:
            self.model.dispatch(c.PickScale(scale))
            if scale:
                OwnScales(self.app.database).remember_picked(scale)

        def go_on(_: None) -> None:
            if not self.transcript.needs_scale:
                self.attempt(then)

        shown = self.transcript
        now = None if shown.needs_scale or shown.school_leads else shown.scale
        own = later("Your school's points") if shown.school_average else ""
        picker = ScalePicker(now, pick, unpicked=own)
        self.app.push_screen(picker, go_on)

    def action_target(self) -> None:
        """It goes on to ask for whatever else the answer takes."""

        def go_on(_: object) -> None:
            if (need := self.transcript.need) and need.prospect is Prospect.NOTHING_LEFT:
                self.action_credits_left()

        def accept(text: str) -> str:
            self.model.dispatch(c.SetTarget(text))
            return text

        if self.transcript.needs_scale:
            self.action_pick_scale(then=self.action_target)
        else:
            question = tr("Which average do you aim for? Leave it empty for no target.")
            now = typed_amount(self.transcript.grading.target)
            self.ask(TextQuestion(tr("Target"), question, accept, text=now), go_on)

    def action_left_out(self) -> None:
        self.app.push_screen(left_out_screen(self.transcript))

    def action_credits_left(self) -> None:
        def accept(text: str) -> None:
            self.model.dispatch(c.SetRemaining(text))

        question = tr("How many credits are left? Leave it empty to take the planned courses.")
        now = typed_amount(self.transcript.grading.remaining)
        self.app.push_screen(TextQuestion(tr("Credits left"), question, accept, text=now))

    def action_terms(self) -> None:
        if self.transcript.needs_scale:
            self.action_pick_scale(then=self.action_terms)
            return
        self.app.push_screen(TermsScreen(self.transcript))

    @property
    def _is_on_course(self) -> bool:
        return self.table.cursor_row < len(self.transcript.courses)

    @property
    def _is_apart(self) -> bool:
        return self._is_on_course and self._has_no_retakes(self.table.cursor_row)

    def _has_no_retakes(self, index: int) -> bool:
        return course_key(self.transcript.courses[index].code) in self.transcript.grading.apart

    def _row(self, index: int) -> Row:
        if index == len(self.transcript.courses):
            return Row(("+", *[""] * len(FIELDS)), "quiet")
        course, why = self.transcript.courses[index], self.transcript.left_out.get(index)
        figures = map(localised, (course.credits, course.mark))
        sign = SIGNS.get(why, "×") or "≠" * self._has_no_retakes(index)
        if why and self.size.width >= WIDE_ENOUGH_FOR_REASONS:
            sign += f" {tr(WHYS[why])}"
        cells = (course.code, course.name, course.term, *figures, sign)
        return Row(cells, "quiet" if why else "")

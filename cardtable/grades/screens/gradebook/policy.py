"""The policy as a form, with what it matches and the letters that it gives."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Horizontal, Vertical
from textual.widgets import Input

from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.matching import PATTERN_KEYS, coverage
from cardtable.grades.gradebook.policy import PRESETS, Policy
from cardtable.grades.gradebook.policy_form import Draft, proposed, with_category
from cardtable.grades.screens.gradebook.page import PageScreen
from cardtable.grades.screens.gradebook.policy_fields import CATEGORY_FIELDS, COURSE_FIELDS
from cardtable.grades.screens.gradebook.policy_files import PolicyPicker, ask_to_save
from cardtable.grades.screens.open_gradebook import OpenGradebook
from cardtable.grades.text.figures import amount
from cardtable.grades.text.pages import Effect, cutoffs_name, effect_of, match_lines
from cardtable.grades.widgets.policy_summary import LetterCounts, Matches
from cardtable.services.translate import later, printable, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import Confirm, SaveChanges, TextQuestion
from cardtable.toolkit.form import AnyField, Field, FieldSelect, FormScreen, TextField
from cardtable.toolkit.long_table import Column, LongTable, Row, Rows

_KEYS = (*COURSE_FIELDS, "", *CATEGORY_FIELDS)
"""By row of the form. The one without a key holds the presets."""
_FIRST_OF_CATEGORY = len(COURSE_FIELDS) + 1
_WEIGHT = _KEYS.index("weight")


class PolicyScreen(PageScreen[None], FormScreen[None]):
    BINDINGS = [
        Binding("ctrl+s", "apply", later("Apply")),
        Binding("pagedown", "turn(1)", later("Next category"), priority=True),
        Binding("pageup", "turn(-1)", later("Previous category"), priority=True, show=False),
        Binding("ctrl+n", "add", later("Add")),
        Binding("ctrl+r", "remove", later("Remove")),
        Binding("ctrl+o", "load", later("Load")),
        Binding("ctrl+t", "save", later("To a file")),
        Binding("ctrl+g", "propose", later("Propose")),
        Binding("enter", "move(1)"),
    ]
    BUTTONS = ("apply", "add", "remove", "propose", "load", "save")

    def __init__(self, document: OpenGradebook) -> None:
        super().__init__(document)
        policy = self.book.policy
        self._first = policy if policy.category else proposed(policy, self.book.setup.columns)
        self._draft = Draft(self._first)
        self._pages, self._matches, self._letters = LongTable(), Matches(), LetterCounts()
        self._counted: Policy | None = None
        self._effect = Effect({}, 0, ())

    @property
    def _category(self) -> int | None:
        """None is the whole course."""
        return self._pages.cursor - 1 if self._pages.cursor else None

    def compose_body(self) -> ComposeResult:
        with Center(classes="fill"), Horizontal(classes="page"):
            yield self._pages
            with Vertical(classes="panel"):
                yield from super().compose_body()
                yield self._matches
        yield self._letters

    def fields(self) -> list[AnyField]:
        now, presets = self._draft.policy.cutoffs, {one: cutoffs_name(one) for one in PRESETS}
        if own := self._draft.own_cutoffs:
            presets[own] = tr("Your own")
        preset = Field(
            tr("Ready-made") * (self._category is None),
            presets,
            now,
            self._draft.use_cutoffs,
            tr("A ready-made set replaces the cut-offs above."),
        )
        rows = enumerate(_KEYS)
        return [self._field(key, at >= _FIRST_OF_CATEGORY) if key else preset for at, key in rows]

    def _field(self, key: str, is_of_category: bool) -> AnyField:
        label, note, options = (CATEGORY_FIELDS if is_of_category else COURSE_FIELDS)[key]
        is_shown = is_of_category == (self._category is not None)
        text = self._draft.text(self._category, key) if is_shown else ""
        change = partial(self._draft.type, self._category, key)
        if not options:
            return TextField(tr(label) * is_shown, text, change, tr(note))
        texts = {value: tr(option) for value, option in options.items()}
        return Field(tr(label) * is_shown, texts, text or next(iter(texts)), change, tr(note))

    def update_body(self) -> None:
        policy = self._draft.policy
        rows = [Row((tr("Whole course"), ""), "strong")]
        rows += [Row((category.name, amount(category.weight))) for category in policy.category]
        columns = (Column("", grows=True), Column("", right=True))
        self._pages.show(Rows(columns, len(rows), rows.__getitem__, rows))
        super().update_body()
        covered, key = coverage(policy, self.book.setup.columns), _KEYS[self.cursor]
        lines = match_lines(covered, self._category, key if key in PATTERN_KEYS else "columns")
        self._matches.show((tuple(lines), (*self._reminders(), *self._effect.warnings)))
        self._letters.show(self._effect)
        if policy != self._counted:
            self.call_after_refresh(self.attempt, self._count)  # What was typed shows first.

    def _reminders(self) -> Iterator[str]:
        """Proposed weights look like the syllabus's, and would give wrong grades."""
        weights = [[one.weight for one in p.category] for p in (self._first, self._draft.policy)]
        is_proposed = not self.book.policy.category and weights[0] == weights[1]
        if is_proposed and len(weights[0]) > 1 and self._category is None:
            yield tr("These weights only follow the points. Press Page Down to type your own.")

    def _count(self) -> None:
        def take(effect: Effect) -> None:
            self._effect = effect

        if (policy := self._draft.policy) != self._counted:
            self._counted = policy
            self.calculate(partial(effect_of, self.book.set_up(policy=policy)), take)

    def heading(self) -> Heading:
        weights = (tr("Sum of weights"), amount(self._draft.policy.weight))
        return Heading(tr("Policy"), (printable(self.document.name),), (weights,))

    def prompt(self) -> str:
        problems = coverage(self._draft.policy, self.book.setup.columns).problems
        if problem := self._draft.problem or next(iter(problems), None):
            return f"! {self.app.explain(problem)}"
        if not self._draft.policy.category:
            return tr("Add a category. Only columns with a maximum can count.")
        note = FormScreen.prompt(self)
        if isinstance(self.focused, FieldSelect):  # The footer has no room for its keys.
            note += "\n" + tr("← and → change it, and Space lists the choices.")
        return self.job_status or note

    def help_text(self) -> list[str]:
        return [
            tr("The policy is your syllabus. Nothing changes in the class until you apply it."),
            tr("“Propose” makes categories from the titles. Their weights follow the points."),
            tr("Page Down and Page Up go to another category."),
            tr("“To a file” writes the policy as TOML, and “Load” reads it next term."),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("remove", "save"):
            has = self._category is not None if action == "remove" else self._draft.policy.category
            return True if has else None
        return super().check_action(action, parameters)

    def on_long_table_highlighted(self) -> None:
        self.update_view()
        # Always the weight: typed ahead, it must not land in the field that was edited last.
        self.cursor = _WEIGHT if self._category is not None else 0
        if self.focused is not self._pages:
            self.on_long_table_clicked()

    def on_long_table_clicked(self) -> None:
        self.focus_field(self.cursor)
        if isinstance(self.focused, Input):
            self.focused.select_all()

    def action_turn(self, by: int) -> None:
        self._pages.cursor = (self._pages.cursor + by) % self._pages.rows.length

    def _start_from(self, policy: Policy, page: int = 0) -> None:
        self._draft = Draft(policy)
        self.update_body()
        self._pages.cursor = page

    def action_add(self) -> None:
        def add(policy: Policy) -> None:
            self._start_from(policy, len(policy.category))
            self.focus_field(_WEIGHT)

        accept = partial(with_category, self._draft.checked(), columns=self.book.setup.columns)
        self.ask(TextQuestion(tr("Policy"), tr("What is the category's name?"), accept), add)

    def action_remove(self) -> None:
        assert self._category is not None
        self._draft.remove(self._category)

    def action_propose(self) -> None:
        self._replace(proposed(self._draft.policy, self.book.setup.columns))

    def action_load(self) -> None:
        self.ask(PolicyPicker(Path.cwd()), self._replace)

    def _replace(self, policy: Policy) -> None:
        if self._draft.problem or self._draft.policy not in (self._first, policy):
            question = tr("This replaces what you have typed in the form.")
            confirm = Confirm(tr("Policy"), question, tr("Replace"))
            self.ask(confirm, lambda _: self._start_from(policy))
        else:
            self._start_from(policy)

    def action_save(self) -> None:
        ask_to_save(self, self.book.set_up(policy=self._draft.checked()), self.document.name)

    def action_apply(self, then: Callable[[], object] | None = None) -> None:
        self.model.dispatch(c.SetPolicy(self._draft.checked()))
        (then or self.dismiss)()

    def has_unsaved_work(self) -> bool:
        return bool(self._draft.problem) or self._draft.policy != self.book.policy

    def confirm_close(self, close: Callable[[], object]) -> None:
        question = tr("This policy is not applied yet. Keep it for the class?")
        self.ask(SaveChanges(question), lambda yes: self.action_apply(close) if yes else close())

"""Choosing a table."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, VerticalScroll
from textual.widgets import Label, Static

from cardtable.blackjack import jobs
from cardtable.blackjack.saving.lessons import LessonProgress
from cardtable.blackjack.saving.tables import open_table, standing_of
from cardtable.blackjack.screens.table import sit_down
from cardtable.blackjack.state import State
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.text.standing import table_status
from cardtable.blackjack.text.tables import key_facts, rules_text, specialities
from cardtable.services.translate import later, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.buttons import ButtonBar
from cardtable.toolkit.canvas import wrap
from cardtable.toolkit.lists import Entry, ListScreen

_WIDEST = 140
"""The list and the rules beside it, as the stylesheet has them."""
_EDITORS = {f"edit('{name}')": rules for name, rules in TABLES.items() if rules.adjustable}


class TablePicker(ListScreen[None]):
    BINDINGS = [
        Binding("enter", "open", later("Sit down")),
        Binding("l", "learn", later("Teach me")),
        *(
            Binding(chr(key), action, later("Change {table} rules"))
            for key, action in enumerate(_EDITORS, ord("e"))
        ),
    ]
    BUTTONS = ("open", *_EDITORS)

    def __init__(self) -> None:
        super().__init__()
        self._rules = list(TABLES.values())
        self._offers_lessons, self._offer = False, ButtonBar(("learn",))
        self._rules_text = Static(markup=False)

    def compose_body(self) -> ComposeResult:
        question = Label(tr("Never played? A few short lessons teach you the game."))
        yield HorizontalGroup(question, self._offer, id="lesson-offer")
        rules = VerticalScroll(self._rules_text, classes="beside", can_focus=False)
        yield Horizontal(self.entry_list, rules, classes="fill")

    def load(self) -> None:
        tables = [open_table(self.app.database, rules).state for rules in TABLES.values()]
        self._rules = [table.coming_rules for table in tables]
        last = self.app.settings.now.last_table
        is_first_time = not self.entry_list.entries
        cursor = list(TABLES).index(last) if is_first_time and last in TABLES else None
        self.entry_list.show(list(map(_entry, tables)), cursor)
        if is_first_time and self.app.settings.now.coach != "off":
            work = partial(jobs.warm_up, self._rules[cursor or 0])
            self.call_after_refresh(self.jobs.warm_up, work)
        is_new = not any(table.tally.rounds for table in tables)
        if is_first_time or last:
            self._offers_lessons = is_new and LessonProgress(self.app.settings).take_offer()

    def update_body(self) -> None:
        self.set_class(self._offers_lessons, "-offering")
        self._offer.show(self.action_state)
        if self.has_class("-large"):
            width = min(self.app.size.width, _WIDEST) // 2 - 7
            bullets = ("\n  ".join(wrap(text, width)) for text in self.help_text()[1:])
            self._rules_text.update("\n".join(f"• {bullet}" for bullet in bullets))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "learn" or self._offers_lessons

    def heading(self) -> Heading:
        return Heading(tr("Blackjack"), (tr("choose a table"),))

    def help_text(self) -> list[str]:
        rules = self._rules[self.cursor]
        return [tr(rules.title), *rules_text(rules)]

    def label_for(self, binding: Binding) -> str:
        if rules := _EDITORS.get(binding.action):
            return tr(binding.description, table=tr(rules.title))
        return super().label_for(binding)

    def action_open(self) -> None:
        sit_down(self.app, self._rules[self.cursor].name)

    def action_learn(self) -> None:
        from cardtable.blackjack.screens.learning.evening import start_lessons

        self._offers_lessons = False
        start_lessons(self.app)

    def action_edit(self, name: str) -> None:
        from cardtable.blackjack.screens.table_tools import open_rules

        self.jobs.cancel()  # The editor's figure may be in the cache, and need no warm-up.
        open_rules(self.app, TABLES[name])


def _entry(table: State) -> Entry:
    rules = table.coming_rules
    facts = key_facts(rules), specialities(rules)
    return Entry(tr(rules.title), facts, table_status(standing_of(table)))

"""Changing a table's rules."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from cardtable.blackjack import jobs
from cardtable.blackjack.commands import ChangeRules
from cardtable.blackjack.engine import TableModel
from cardtable.blackjack.odds.types import Analysis
from cardtable.blackjack.options import AMOUNTS, OPTIONS, adjust, changed
from cardtable.blackjack.rules import Doubling, Rules
from cardtable.blackjack.saving.standing import game_names
from cardtable.blackjack.screens.chart import edge_figure
from cardtable.blackjack.tables import standard_rules
from cardtable.blackjack.text.standing import table_title
from cardtable.blackjack.text.tables import rules_text
from cardtable.engine.refusal import BadInput
from cardtable.services.translate import later, money, percent, tr, tr_as
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import TextQuestion
from cardtable.toolkit.form import ButtonField, Field, FormScreen, yes_or_no

_WORDS = {
    "decks": (later("Decks"), later("Fewer decks favour the player.")),
    "penetration": (
        later("Dealt before a shuffle"),
        later("At 0% the cards are shuffled every round."),
    ),
    "hit_soft_17": (
        later("Dealer hits soft 17"),
        later("A soft 17 has an ace that counts 11. Hitting it favours the house."),
    ),
    "blackjack_pays": (later("Blackjack pays"), later("Anything under 3:2 costs you dearly.")),
    "double": (later("Double on"), later("The totals are hard ones, with no ace that counts 11.")),
    "double_after_split": (
        later("Double after a split"),
        later("Whether a split hand may be doubled."),
    ),
    "split_hands": (later("Most hands from splits"), later("At 1 there is no splitting.")),
    "resplit_aces": (later("Split aces again"), later("Whether split aces may be split again.")),
    "hit_split_aces": (later("Hit split aces"), later("Otherwise split aces get one card each.")),
    "surrender": (
        later("Surrender"),
        later("Give up half the bet, once the dealer has checked for blackjack."),
    ),
    "hole_card": (
        later("Hole card"),
        later("Without one, the dealer's second card comes last, as in Europe."),
    ),
    "minimum": (later("Least bet"), later("The chips and the steps of a bet follow it.")),
    "maximum": (later("Greatest bet"), later("Doubles and splits may go above it.")),
    "bank": (later("Bankroll"), later("What you start with, and what a reload gives.")),
    "others": (
        later("Other players"),
        later("They play basic strategy, with cards face up."),
    ),
    "seat": (later("Your seat"), later("Seat 1 is dealt first. The last sees the most cards.")),
    "show_hole_card": (
        later("Hole card always shown"),
        later("Otherwise it stays hidden when every hand has bust."),
    ),
}
_SECOND_PAGE = (*AMOUNTS, "others", "seat", "show_hole_card")
_HOW_TO_TYPE = {
    "penetration": later("Type a share such as 75%, or decks dealt of decks, such as 4.5/6."),
    **dict.fromkeys(AMOUNTS, later("Type an amount.")),
}


class RulesForm(FormScreen[None]):
    """A field for each rule that may be changed. A small terminal shows them on two pages."""

    BINDINGS = [
        Binding("l", "turn_page", later("Limits and seats")),
        Binding("t", "type_value", later("Type a value")),
    ]

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self._names = [name for name in _WORDS if name in rules.adjustable]

    @property
    def _on_second_page(self) -> bool:
        return self._names[self.cursor] in _SECOND_PAGE

    def fields(self) -> list[Field | ButtonField]:
        return [self._field(name) for name in self._names]

    def help_text(self) -> list[str]:
        return rules_text(self.rules)

    def change(self, rules: Rules) -> None:
        self.rules = rules

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "type_value" and _HOW_TO_TYPE.keys() & self._names:
            return self._names[self.cursor] in _HOW_TO_TYPE or None
        has_pages = any(name in _SECOND_PAGE for name in self._names)
        return has_pages or action not in ("turn_page", "type_value")

    def label_for(self, binding: Binding) -> str:
        is_back = binding.action == "turn_page" and self._on_second_page
        return tr("Rules") if is_back else super().label_for(binding)

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "type_value":
            self.complain(tr("This is chosen with ← and →, not typed."))
        return action == "type_value"

    def action_turn_page(self) -> None:
        self.cursor = first = 0 if self._on_second_page else self._names.index(_SECOND_PAGE[0])
        self.update_view()
        self.focus_field(first)

    def action_type_value(self, start: str = "") -> None:
        def accept(text: str) -> Rules:
            return adjust(self.rules, [f"{name}={text}"])

        name = self._names[self.cursor]
        question = TextQuestion(tr(_WORDS[name][0]), tr(_HOW_TO_TYPE[name]), accept, text=start)
        question.input.select_on_focus = False
        self.ask(question, self.change)

    def type_character(self, character: str) -> None:
        if character.isdigit() and self.check_action("type_value", ()):
            self.action_type_value(character)

    def _field(self, name: str) -> Field:
        def choose(value: object) -> None:
            self.change(changed(self.rules, **{name: value}))

        (label, note), value = _WORDS[name], getattr(self.rules, name)
        if (name in _SECOND_PAGE) != self._on_second_page and not self.has_class("-large"):
            return Field("", {value: ""}, value, choose)
        choices = [choice for choice in OPTIONS[name] if _fits(self.rules, name, choice)]
        if value not in choices:
            choices.insert(sum(choice is not None and choice < value for choice in choices), value)
        options = {choice: _value_text(name, choice) for choice in choices}
        if name == "surrender" and not self.rules.hole_card:
            options[True] = tr("Needs a hole card")
        return Field(tr(label), options, value, choose, tr(note))


class RulesEditor(RulesForm):
    BINDINGS = [
        Binding("enter", "apply", later("Apply")),
        Binding("d", "restore_defaults", later("Defaults")),
        Binding("escape", "back", later("Cancel")),
    ]
    BUTTONS = ("apply", "turn_page", "type_value", "restore_defaults", "back")

    def __init__(self, table: TableModel, *, is_new: bool = False) -> None:
        """A new game's limits and bank are asked for too."""
        super().__init__(table.view.coming_rules)
        self._table, self._has_next_page = table, is_new
        self._title = table_title(self.rules.name, self.rules.title, game_names(self.app.database))
        self._analysis: Analysis | None = None
        self._footnote = Static(classes="note two-rows", markup=False)

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self._footnote

    def on_mount(self) -> None:
        self.change(self.rules)

    def load(self) -> None:
        basis = tr("The house edge is for a fresh shoe and perfect play.")
        self._footnote.update(f"{basis}\n{tr('The simulator also allows for the cut card.')}")

    def heading(self) -> Heading:
        in_play = not self._table.view.phase.between_rounds
        when = tr("changes wait for the end of the round") if in_play else tr("rules")
        return Heading(self._title, (when,), (edge_figure(self._analysis),))

    def change(self, rules: Rules) -> None:
        self.rules, self._analysis = rules, None
        self.jobs.cancel()
        self.jobs.run(partial(jobs.analyse, rules.of_play), self._keep_analysis)

    def label_for(self, binding: Binding) -> str:
        is_next = binding.action == "apply" and self._has_next_page
        return tr("Continue") if is_next else super().label_for(binding)

    def action_turn_page(self) -> None:
        self._has_next_page = False
        super().action_turn_page()

    def action_restore_defaults(self) -> None:
        self.change(standard_rules(self.rules.name))

    def action_apply(self) -> None:
        if self._has_next_page:
            self.action_turn_page()
        else:
            self._table.dispatch(ChangeRules(self.rules))
            self.dismiss()

    def _keep_analysis(self, analysis: Analysis) -> None:
        self._analysis = analysis


def _fits(rules: Rules, name: str, value: object) -> bool:
    try:
        changed(rules, **{name: value})
    except BadInput:
        return False
    return True


def _value_text(name: str, value: object) -> str:
    match value:
        case None:
            return tr_as("seat", "The last") if name == "seat" else tr("No limit")
        case int() if name in AMOUNTS:
            return money(value)
        case bool():
            return yes_or_no()[value]
        case float():
            return percent(value, 1 if round(value * 1000) % 10 else 0)
        case Doubling.ANY:
            return tr("Any two cards")
    return str(value)

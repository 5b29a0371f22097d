"""Setting up a run."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from cardtable.blackjack.counting import SYSTEMS
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.saving.tables import saved_rules
from cardtable.blackjack.screens.rules_editor import RulesForm
from cardtable.blackjack.screens.simulator.results import ResultsScreen
from cardtable.blackjack.screens.simulator.setup import BANKS, ROUNDS, SPREADS, Setup
from cardtable.blackjack.simulation.plan import (
    objection_to,
    parse_bank,
    parse_rounds,
    parse_seed,
    starting_bank,
)
from cardtable.blackjack.simulation.ramp import Ramp, parse_ramp, ramp_text, suited
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.text import simulation as words
from cardtable.blackjack.text.tables import shorthand
from cardtable.blackjack.widgets.simulation_figures import RampTable
from cardtable.services.translate import later, number, tr, tr_as
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import TextQuestion
from cardtable.toolkit.form import ButtonField, Field, FormScreen, yes_or_no

_TABLES = [name for name, rules in TABLES.items() if not objection_to(rules)]
_READERS: dict[str, Callable[[str], object]] = {
    "rounds": parse_rounds,
    "ramp": parse_ramp,
    "bank": parse_bank,
    "trip": parse_rounds,
    "seed": lambda text: parse_seed(text) if text.strip() else None,
}
"""For the choices that may be typed."""


class SimulatorScreen(FormScreen[None]):
    BINDINGS = [
        Binding("enter", "run", later("Run")),
        Binding("t", "type_value", later("Type a value")),
    ]
    BUTTONS = ("run", "type_value")

    def __init__(self) -> None:
        super().__init__()
        self._saved_rules = {name: saved_rules(self.app.database, TABLES[name]) for name in _TABLES}
        rules = self._saved_rules[_TABLES[0]]
        self._setup = Setup(rules, starting_bank(rules))
        self._names = list(self._fields())
        self._ramp_table = RampTable()

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Center(self._ramp_table, classes="two-rows")

    def heading(self) -> Heading:
        plan = self._setup.plan()
        return Heading(tr("Simulator"), (shorthand(plan.rules), *words.plan_facts(plan)))

    def update_body(self) -> None:
        super().update_body()
        self._ramp_table.show_ramp(self._setup.plan())

    def fields(self) -> list[Field | ButtonField]:
        return list(self._fields().values())

    def help_text(self) -> list[str]:
        return [
            tr("The simulator plays a table by the chart computed for these rules."),
            tr("Bets and banks are in units. A flat bet is one unit."),
            tr(
                "The ramp 1,2,4,8 bets 1 unit up to a count of +1, 2 at +2, 4 at +3, and 8 from "
                "+4. A step may name its count: 1,4@2,8@5. A bet of 0 sits the round out."
            ),
            tr(
                "The count takes seen cards only, and sizes the bet before the deal. "
                "It is the true count, floored; KO uses its running count."
            ),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        name = self._names[self.cursor]
        can_type = name in _READERS and (name != "ramp" or self._setup.system is not None)
        return action != "type_value" or can_type or None

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._names[self.cursor] == "ramp":
            self.complain(tr("Choose a counting system first."))
        else:
            self.complain(tr("This is chosen with ← and →, not typed."))
        return True

    def action_run(self) -> None:
        self.app.push_screen(ResultsScreen(self._setup))

    def action_type_value(self) -> None:
        def accept(text: str) -> None:
            value = _READERS[name](text)
            if name == "ramp":
                self._setup.check_ramp(cast(Ramp, value))
            setattr(self._setup, name, value)

        name = self._names[self.cursor]
        field = self._fields()[name]
        self.app.push_screen(TextQuestion(field.label, field.note, accept))

    def _fields(self) -> dict[str, Field | ButtonField]:
        setup, plan = self._setup, self._setup.plan()
        is_own = setup.rules == self._saved_rules[setup.rules.name]
        return {
            "table": Field(
                tr_as("blackjack", "Table"),
                {name: tr(rules.title) for name, rules in self._saved_rules.items()},
                setup.rules.name,
                self._choose_table,
                tr("Only these tables can be simulated."),
            ),
            "rules": ButtonField(
                tr("Rules"),
                tr("As at your table") if is_own else tr("Changed for this run"),
                self._edit_rules,
                tr("Changing them here leaves your table as it is."),
            ),
            "rounds": self._field(
                "rounds",
                tr("Rounds"),
                _numbers(ROUNDS, setup.rounds, number),
                tr("A hundred times the rounds make the estimate ten times as sharp."),
            ),
            "system": self._field(
                "system",
                tr("Counting system"),
                {None: tr_as("system", "None"), **{each: each.title for each in SYSTEMS.values()}},
                tr("It counts seen cards only, and sizes the bet before the deal."),
            ),
            "ramp": self._ramp_field(),
            "indices": Field(
                tr("Play the indices"),
                yes_or_no(),
                bool(plan.indices),
                self._choose_indices,
                tr("They are computed for these rules and this system."),
            ),
            "bank": self._field(
                "bank",
                words.bank_label(),
                _numbers(BANKS, setup.bank, words.units),
                tr("Bets and banks are in units. A flat bet is one unit."),
            ),
            "trip": self._field(
                "trip",
                tr("Trip"),
                _numbers(setup.trips, setup.trip, words.rounds_text),
                tr("An hour at a table is about 100 rounds."),
            ),
            "seed": self._field(
                "seed",
                tr("Seed"),
                {None: tr("New each run"), **_numbers((1, 2, 3), setup.seed, str)},
                tr("The same seed always gives the same result."),
            ),
        }

    def _field(self, name: str, label: str, options: dict[Any, str], note: str) -> Field:
        setup = self._setup
        return Field(label, options, getattr(setup, name), partial(setattr, setup, name), note)

    def _ramp_field(self) -> Field:
        setup, label = self._setup, tr("Bet ramp")
        if not (system := setup.system):
            note = tr("Choose a counting system first.")
            return Field(label, {None: tr("Flat bets")}, None, self._choose_spread, note)
        options: dict[Any, str] = {
            spread: ramp_text(suited(spread, system, setup.rules.decks or 1)) for spread in SPREADS
        }
        options |= {setup.ramp: ramp_text(setup.ramp)} if setup.ramp else {}
        note = tr("The units to bet as the count rises, like 1,2,4,8 or 1,4@2,8@5.")
        return Field(label, options, setup.ramp or setup.spread, self._choose_spread, note)

    def _choose_table(self, name: str) -> None:
        self._setup.rules = self._saved_rules[name]

    def _choose_spread(self, spread: tuple[int, ...]) -> None:
        self._setup.spread, self._setup.ramp = spread, None

    def _choose_indices(self, is_on: bool) -> None:
        if self._setup.system:
            self._setup.indices = is_on
        else:
            self.complain(tr("Choose a counting system first."))

    def _edit_rules(self) -> None:
        saved = self._saved_rules[self._setup.rules.name]
        if saved.adjustable:
            self.app.push_screen(RunRulesScreen(self._setup, saved))
        else:
            self.complain(tr("This table's rules cannot be changed."))


def _numbers(
    usual: Iterable[int], chosen: int | None, text: Callable[[int], str]
) -> dict[int, str]:
    """One that was typed takes its place among the usual ones."""
    return {n: text(n) for n in sorted(n for n in (*usual, chosen) if n is not None)}


class RunRulesScreen(RulesForm):
    BINDINGS = [
        Binding("enter", "dismiss", later("Done")),
        Binding("d", "restore", later("As at your table")),
    ]
    BUTTONS = ("dismiss", "turn_page", "type_value", "restore")

    def __init__(self, setup: Setup, table_rules: Rules) -> None:
        super().__init__(setup.rules)
        self._setup, self._table_rules = setup, table_rules

    def heading(self) -> Heading:
        return Heading(tr("Simulator"), (tr("rules for this run"),))

    def change(self, rules: Rules) -> None:
        self.rules = self._setup.rules = rules

    def action_restore(self) -> None:
        self.change(self._table_rules)

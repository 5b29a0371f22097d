"""One game: each step from its rules to the errors made at its table."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal

from cardtable.blackjack.counting import SYSTEMS, System
from cardtable.blackjack.saving.games import Game, Games
from cardtable.blackjack.saving.progress import Progress
from cardtable.blackjack.saving.tables import open_table
from cardtable.blackjack.screens.counting.drills import GameDrillPicker
from cardtable.blackjack.screens.counting.errors import ErrorsScreen
from cardtable.blackjack.screens.counting.indices import IndicesScreen
from cardtable.blackjack.screens.counting.ramp import RampScreen
from cardtable.blackjack.screens.counting.systems import SystemPicker
from cardtable.blackjack.screens.counting.upkeep import Upkeep
from cardtable.blackjack.screens.table import sit_down
from cardtable.blackjack.screens.table_tools import open_rules
from cardtable.blackjack.text import games as words
from cardtable.blackjack.text.advice import KINDS
from cardtable.blackjack.text.tables import tally_line
from cardtable.blackjack.training.errors import costliest_first
from cardtable.blackjack.widgets.simulation_charts import Prospect, TripChart
from cardtable.services.translate import fixed, later, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import Confirm
from cardtable.toolkit.lists import Entry, ListScreen


class _Step(NamedTuple):
    title: str
    facts: list[str]
    open: Callable[[], object]
    waits: bool = False
    """For the indices and the ramp."""


class WorkbenchScreen(ListScreen[None]):
    BUTTONS = ("open",)

    def __init__(self, game: Game, *, is_new: bool = False) -> None:
        super().__init__()
        self._games, self._upkeep = Games(self.app.database), Upkeep(self, self.load)
        self._game, self._rules, self._is_new = game, self._games.rules_of(game), is_new
        self._steps: list[_Step] = []
        self._waiting_at: int | None = None
        self._chart = TripChart(classes="beside")

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self.entry_list, self._chart, classes="fill")
        yield self._upkeep.bar

    def load(self) -> None:
        self._game = self._games.find(self._game.key) or self._game
        self._rules = self._games.rules_of(self._game)
        self._steps = self._list_steps()
        self.entry_list.show([Entry(tr(step.title), (step.facts,)) for step in self._steps])
        self._chart.show(Prospect(self._game.figures_at(self._rules), self._rules.bank))
        if self._is_new:
            self._is_new = False
            open_rules(self.app, self._game.table, is_new=True)
            return
        self._upkeep.catch_up(self._game)
        waiting_at, self._waiting_at = self._waiting_at, None
        if waiting_at == self.cursor and self.is_active:
            self.action_open()

    def update_body(self) -> None:
        self._upkeep.update_bar()

    def heading(self) -> Heading:
        return Heading(self._game.name, (), words.win_figures(self._game, self._rules))

    def prompt(self) -> str:
        return self._upkeep.prompt

    def help_text(self) -> list[str]:
        return [
            tr("Take the steps from the top. The indices and the ramp follow the rules."),
            tr("The game has its own table, bank and records, apart from the casino's."),
        ]

    def action_open(self) -> None:
        step, game, rules = self._steps[self.cursor], self._game, self._rules
        if step.waits and (game.lacks_indices(rules) or game.lacks_ramp(rules)):
            self._waiting_at = self.cursor
            self._upkeep.catch_up(game)
        else:
            self._upkeep.stop()
            step.open()

    def _list_steps(self) -> list[_Step]:
        app, game, rules, show = self.app, self._game, self._rules, self.app.push_screen
        tally = open_table(app.database, game.table).state.tally
        played = tally_line(tally) if tally.rounds else tr("with a coach who counts")
        system = game.system.title if game.system.name in SYSTEMS else words.short_tags(game.system)
        return [
            _Step(later("Rules"), words.rules_facts(rules), lambda: open_rules(app, game.table)),
            _Step(
                later("Counting system"),
                [system],
                lambda: self.ask(SystemPicker(game.system), self._choose_system),
            ),
            _Step(
                later("Indices"),
                words.indices_facts(game, rules),
                lambda: show(IndicesScreen(game)),
            ),
            _Step(later("Bet ramp"), words.ramp_facts(game, rules), lambda: show(RampScreen(game))),
            _Step(
                later("Drills"),
                [tr("indices, bets, decks and a full table")],
                lambda: show(GameDrillPicker(game, rules)),
                waits=True,
            ),
            _Step(later("Sit down"), [played], lambda: sit_down(app, game.key), waits=True),
            _Step(
                later("Errors"),
                [self._costliest()],
                lambda: show(ErrorsScreen(game, rules)),
                waits=True,
            ),
        ]

    def _costliest(self) -> str:
        audit = Progress(self.app.database, self._game.key).audit()
        kind, errors = costliest_first(audit.errors)[0]
        if not (cost := errors.per_hour(self._game.per_hour)):
            return tr("what each kind costs you")
        return tr("{kind}: {cost} per hour", kind=tr(KINDS[kind]), cost=fixed(cost, 2))

    def _choose_system(self, system: System) -> None:
        def change(_: bool = True) -> None:
            self._games.save(changed)
            self.load()

        game, changed = self._game, self._game.with_system(system)
        if system == game.system:
            return
        changed.plan(self._rules, 1, 0)  # It refuses a count that the simulator cannot follow.
        if game.top and game.goal(self._rules):
            change()
            return
        question = tr("Another system needs other indices and bets. Those that you set are lost.")
        self.ask(Confirm(tr("Counting system"), question, tr("Change")), change)

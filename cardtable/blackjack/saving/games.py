"""The games that a counter has saved under names.

Each is a row of the settings table. Its rules, bank and records are those of a casino table of
its own, which `open_table` and `resume_table` open from `Game.table`.
"""

from contextlib import suppress
from typing import NamedTuple
from uuid import uuid4

from msgspec import Struct, json
from msgspec.structs import replace

from cardtable.blackjack.bets import within_limits
from cardtable.blackjack.counting import System
from cardtable.blackjack.indices.sets import IndexSet
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.saving.standing import GAME_PREFIX
from cardtable.blackjack.saving.tables import open_table, saved_rules
from cardtable.blackjack.simulation.goal import ROUNDS_PER_HOUR, Goal
from cardtable.blackjack.simulation.plan import Plan
from cardtable.blackjack.simulation.ramp import FLAT, Ramp, Step
from cardtable.blackjack.simulation.report import Figures, Report
from cardtable.blackjack.tables import standard_rules
from cardtable.blackjack.training.method import USUAL_INDICES, Method
from cardtable.engine.refusal import BadInput
from cardtable.services.storage.database import Database
from cardtable.services.storage.faults import Conflict

LONGEST_NAME = 40
USUAL_SPREAD = 12


class Measured(Struct, frozen=True):
    plan: Plan
    report: Report
    meets_goal: bool = True


class Game(Struct, frozen=True, kw_only=True):
    key: str
    """Its table's name in the data file, which stays when the game is renamed."""
    name: str
    system: System
    indices: IndexSet = IndexSet()
    top: int | None = USUAL_INDICES
    """The indices are so many of the computed ones. None once they are chosen by hand."""
    indices_rules: Rules | None = None
    """The rules of play that the indices were chosen for."""
    ramp: Ramp = FLAT
    """In money."""
    spread: int | None = USUAL_SPREAD
    risk: float | None = None
    """What the ramp is the best for. One that was typed has neither."""
    per_hour: int = ROUNDS_PER_HOUR
    is_thorough: bool = False
    """It is simulated for longer."""
    measured: Measured | None = None

    @property
    def table(self) -> Rules:
        return standard_rules(self.key)

    def goal(self, rules: Rules) -> Goal | None:
        is_typed = not (self.spread or self.risk)
        return None if is_typed else Goal(bank=rules.bank, spread=self.spread, risk=self.risk)

    def lacks_indices(self, rules: Rules) -> bool:
        return self.top is not None and self.indices_rules != rules.of_play

    def lacks_ramp(self, rules: Rules) -> bool:
        """A ramp has to be learnt, so other indices alone do not change it."""
        return bool(self.goal(rules)) and not (self.measured and self.measured.plan.rules == rules)

    def with_indices(self, indices: IndexSet, top: int | None, rules: Rules) -> "Game":
        return replace(self, indices=indices.top(top), top=top, indices_rules=rules.of_play)

    def with_system(self, system: System) -> "Game":
        """Counts mean nothing in another system, so the indices and the ramp start afresh."""
        return replace(
            self,
            system=system,
            indices=IndexSet(),
            top=self.top or USUAL_INDICES,
            indices_rules=None,
            ramp=FLAT,
            spread=self.spread if self.spread or self.risk else USUAL_SPREAD,
            measured=None,
        )

    def ramp_at(self, rules: Rules) -> Ramp:
        """The limits may have changed since the ramp was made."""
        return tuple(Step(bet and within_limits(bet, rules), start) for bet, start in self.ramp)

    def method(self, rules: Rules) -> Method:
        """Until it has a ramp, bets are not judged."""
        return Method(self.system, self.indices, None if self.ramp == FLAT else self.ramp_at(rules))

    def plan(self, rules: Rules, rounds: int, seed: int) -> Plan:
        return Plan(
            rules=rules,
            rounds=rounds,
            seed=seed,
            system=self.system,
            ramp=self.ramp_at(rules),
            indices=self.indices,
        )

    def figures_at(self, rules: Rules) -> Figures | None:
        """None until it has been simulated as it now is."""
        last = self.measured
        with suppress(BadInput):  # The simulator cannot play it now.
            if last and self.plan(rules, last.plan.rounds, last.plan.seed) == last.plan:
                return last.report.figures
        return None


class Compared(NamedTuple):
    game: Game
    rules: Rules
    figures: Figures | None


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Game]:
        sql = "SELECT value FROM settings WHERE name GLOB ?"
        with self._database.reading() as db:
            games = [
                json.decode(row, type=Game) for (row,) in db.execute(sql, (f"{GAME_PREFIX}*",))
            ]
        return sorted(games, key=lambda game: game.name.casefold())

    def find(self, key: str | None) -> Game | None:
        return next((game for game in self.all() if game.key == key), None)

    def rules_of(self, game: Game) -> Rules:
        return saved_rules(self._database, game.table)

    def compared(self) -> list[Compared]:
        """The highest SCORE first, then the games that lose least, then those not measured."""
        tables = ((game, self.rules_of(game)) for game in self.all())
        rows = [Compared(game, rules, game.figures_at(rules)) for game, rules in tables]
        return sorted(rows, key=lambda row: _merit(row.figures), reverse=True)

    def add(self, name: str, rules: Rules, system: System) -> Game:
        game = Game(key=f"{GAME_PREFIX}{uuid4().hex}", name=_tidy(name), system=system)
        with self._database.writing():
            self.save(game)
            open_table(self._database, replace(rules, name=game.key)).create()
        return game

    def copy(self, game: Game, name: str) -> Game:
        """All but its records."""
        with self._database.writing():
            key, last = self.add(name, self.rules_of(game), game.system).key, game.measured
            if last:
                last = replace(
                    last, plan=replace(last.plan, rules=replace(last.plan.rules, name=key))
                )
            return self.save(replace(game, key=key, name=name, measured=last))

    def save(self, game: Game) -> Game:
        """Also brings back one that was removed, with its records."""
        game = replace(game, name=_tidy(game.name))
        with self._database.writing() as db:
            others = (other for other in self.all() if other.key != game.key)
            if game.name.casefold() in (other.name.casefold() for other in others):
                raise Conflict(Reason.GAME_NAME_TAKEN, text=game.name)
            db.execute(
                "REPLACE INTO settings VALUES (?, ?)", (game.key, json.encode(game).decode())
            )
        return game

    def remove(self, game: Game) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM settings WHERE name = ?", (game.key,))


def _tidy(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(Reason.BAD_GAME_NAME, most=LONGEST_NAME)
    return name


def _merit(figures: Figures | None) -> tuple[bool, float]:
    return (True, figures.score or figures.edge) if figures else (False, 0)

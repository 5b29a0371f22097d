from functools import cache

from msgspec.structs import replace

from cardtable.blackjack import jobs
from cardtable.blackjack.counting import SYSTEMS
from cardtable.blackjack.indices.compute import compute_indices
from cardtable.blackjack.indices.sets import IndexSet
from cardtable.blackjack.options import adjust
from cardtable.blackjack.saving.games import Games, Measured
from cardtable.blackjack.saving.progress import Progress
from cardtable.blackjack.simulation.plan import Plan
from cardtable.blackjack.simulation.ramp import parse_ramp
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.training.errors import Errors, Kind
from cardtable.services.cache import cached, timed
from tests.scene import Scene, enlarged

HI_LO = SYSTEMS["hi_lo"]
RULES = adjust(TABLES["casino"], ["minimum=15", "maximum=1000", "bank=10000"])
RAMP = parse_ramp("15,40@1,105,155,180")
NAMES = ("Downtown", "Strip")
LATIN = ("downtown", "strip", "opt", "omega", "zen", "wong", "halves")


@cache
def _computed():
    return timed(lambda: compute_indices(RULES, HI_LO, lambda share: None))


@cache
def _report(ramp):
    indices = _computed().value.top(22)
    plan = Plan(rules=RULES, rounds=10**7, seed=1, system=HI_LO, ramp=ramp, indices=indices)
    return jobs.measure(plan, lambda share: None)


def with_indices(app=None):
    """Those of the casino's standard rules are computed once for all tests."""
    return cached(IndexSet, (RULES.of_play, HI_LO.tags), _computed).value


def with_games(app):
    games = Games(app.database)
    for name, ramp in zip(NAMES, (RAMP, parse_ramp("15,30,60")), strict=True):
        game = games.add(name, RULES, HI_LO)
        rules = games.rules_of(game)
        game = replace(game.with_indices(with_indices(), 22, rules), ramp=ramp)
        games.save(replace(game, measured=Measured(game.plan(rules, 10**7, 1), _report(ramp))))
        errors = {Kind.BET: Errors(120, 9, 7.5, 120), Kind.INDEX: Errors(31, 4, 1.25, 120)}
        Progress(app.database, game.key).add_errors(errors)


def _in_a_game(keys, **choices):
    return Scene(with_games, f"8 enter {keys}", choices=choices, latin=LATIN)


SCENES = {
    "no-games": Scene(keys="8"),
    "games": Scene(with_games, "8", latin=LATIN),
    "workbench": _in_a_game(""),
    "systems": _in_a_game("2"),
    "indices": _in_a_game("3 wait down + down enter"),
    "ramp": _in_a_game("4"),
    "game-drills": _in_a_game("5"),
    "bet-drill": _in_a_game("5 2 2 0 enter"),
    "tray-drill": _in_a_game("5 3 3 enter"),
    "full-table-drill": _in_a_game("5 4 enter 3 enter", drill_ms=0),
    "errors": _in_a_game("7"),
}
SCENES |= enlarged(SCENES, "workbench")

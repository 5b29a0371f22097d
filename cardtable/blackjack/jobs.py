"""What the screens ask of the worker. Each imports NumPy and Numba only as it runs."""

from collections.abc import Callable
from time import process_time

from cardtable.blackjack.counting import System
from cardtable.blackjack.indices.sets import IndexSet
from cardtable.blackjack.learning.card import PocketCard
from cardtable.blackjack.learning.trip import TripOdds
from cardtable.blackjack.odds.types import Analysis, Place, Situation
from cardtable.blackjack.odds.why import ExplainedAdvice, Why
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.simulation.goal import BestRamp, Goal
from cardtable.blackjack.simulation.plan import Plan
from cardtable.blackjack.simulation.report import Report
from cardtable.blackjack.training.course import Course
from cardtable.blackjack.training.index_plays import IndexPlay
from cardtable.blackjack.training.mastery import ChangedAnswers
from cardtable.blackjack.training.method import Method
from cardtable.blackjack.training.verdicts import AuditedRound, merged
from cardtable.services.storage.journal import Stretch

_AUDIT_SECONDS = 0.2


def warm_up(rules: Rules) -> None:
    from cardtable.blackjack.training import coaching

    coaching.warm_up(rules)


def coach(situation: Situation, method: Method | None) -> tuple[ExplainedAdvice, IndexPlay | None]:
    from cardtable.blackjack.training import coaching

    return coaching.explained_advice(situation), coaching.counters_play(situation, method)


def prepare_indices(rules: Rules, method: Method) -> None:
    from cardtable.blackjack.training import coaching

    coaching.usual_indices(rules, method.system)


def analyse(rules: Rules) -> Analysis:
    from cardtable.blackjack.training import charts

    return charts.analyse(rules)


def chart_reasons(rules: Rules) -> dict[Place, Why]:
    from cardtable.blackjack.training import charts

    return charts.chart_reasons(rules)


def audit(stretch: Stretch, method: Method | None) -> list[AuditedRound]:
    """As many of the rounds as a moment allows, so that the screen moves and other jobs get in."""
    from cardtable.blackjack.saving.progress import played_rounds
    from cardtable.blackjack.training import coaching

    audited, started = [], process_time()
    for played in played_rounds(stretch, method):
        audited.append(coaching.audit(played))
        if process_time() - started > _AUDIT_SECONDS:
            break
    return merged(audited)


def changed_answers(rules: Rules) -> ChangedAnswers:
    from cardtable.blackjack.training import charts

    return charts.changed_answers(rules)


def prepare_drill(rules: Rules) -> tuple[Course, ChangedAnswers]:
    from cardtable.blackjack.training import charts

    return charts.course(rules), charts.changed_answers(rules)


def trip_odds(rules: Rules) -> TripOdds:
    from cardtable.blackjack.learning.computed import trip_odds

    return trip_odds(rules)


def pocket_card(rules: Rules, system: System | None) -> PocketCard:
    from cardtable.blackjack.learning.computed import pocket_card

    return pocket_card(rules, system)


def simulate(plan: Plan, progress: Callable[[Report | None], None]) -> Report:
    from cardtable.blackjack.simulation import run

    return run.simulate(plan, progress)


def indices(rules: Rules, system: System, progress: Callable[[float], None]) -> IndexSet:
    from cardtable.blackjack.indices.cached import indices_for

    return indices_for(rules, system, progress).value


def best_ramp(plan: Plan, goal: Goal, progress: Callable[[float], None]) -> BestRamp:
    from cardtable.blackjack.simulation.best_ramp import best_ramp

    return best_ramp(plan, goal, progress)


def measure(plan: Plan, progress: Callable[[float], None]) -> Report:
    from cardtable.blackjack.simulation import run

    return run.measure(plan, progress)

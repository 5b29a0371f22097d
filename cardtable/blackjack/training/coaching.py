"""The coach's work. It runs in the worker."""

from collections.abc import Sequence
from functools import lru_cache

from cardtable.blackjack.odds import analysis
from cardtable.blackjack.odds.types import Question
from cardtable.blackjack.training.verdicts import Audit, Habit, PlayedRound, cost_of

# A round's decisions were valued as it was played, so its audit finds them here.
advise = lru_cache(maxsize=64)(analysis.advise)
analyse = lru_cache(maxsize=8)(analysis.analyse)


def audit(rounds: Sequence[PlayedRound]) -> list[tuple[int, Audit]]:
    """Each round's bet, with its audit."""
    return [(played.bet, _audit(played)) for played in rounds]


def _audit(played: PlayedRound) -> Audit:
    table, habits = analyse(played.rules), []
    for situation, choice in played.decisions:
        advice = advise(situation)
        if cost := cost_of(choice, advice):
            is_move = situation.question is Question.MOVE
            place = table.chart.place_of(situation.hand, situation.dealer[0]) if is_move else None
            habits.append(Habit(place, choice, advice.best, 1, cost * played.bet))
    edge = -table.house_edge_pct / 100 * played.bet
    return Audit(1, played.net, edge, len(played.decisions), tuple(habits))

"""The coach's work. It runs in the worker."""

from collections.abc import Sequence
from functools import lru_cache

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.odds import analysis
from cardtable.blackjack.odds.situation import moves_for
from cardtable.blackjack.odds.types import UP_CARDS, Place, Question, Situation, Values, best_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.training.index_plays import index_play
from cardtable.blackjack.training.questions import BY_POINTS, DrillHands, Points, drilled_places
from cardtable.blackjack.training.verdicts import Audit, Habit, PlayedRound, cost_of

# A round's decisions were valued as it was played, so its audit finds them here.
advise = lru_cache(maxsize=64)(analysis.advise)
analyse = lru_cache(maxsize=8)(analysis.analyse)


@lru_cache(maxsize=2)
def drill_hands(rules: Rules) -> DrillHands:
    """A cell is an average, so the few hands that are best played otherwise are left out."""
    chart = analyse(rules).chart
    drilled: DrillHands = {}
    for place, hands in drilled_places(chart).items():
        cell = chart.cell_at(place)
        for points in hands:
            values = _values_of(points, place, rules) if len(hands) > 1 else cell.values
            if best_of(values) is best_of(cell.values):
                drilled.setdefault(place, {})[points] = values
    return drilled


def _values_of(points: Points, place: Place, rules: Rules) -> Values:
    hand, up = Hand(1, tuple(BY_POINTS[n] for n in points)), BY_POINTS[UP_CARDS[place.column]]
    legal = moves_for(hand, rules)
    fresh = Situation(rules=rules, unseen=None, hand=hand, dealer=(up,), legal=legal)
    return analysis.advise(fresh).values


def audit(rounds: Sequence[PlayedRound]) -> list[tuple[int, Audit]]:
    """Each round's bet, with its audit."""
    return [(played.bet, _audit(played)) for played in rounds]


def _audit(played: PlayedRound) -> Audit:
    table, habits = analyse(played.rules), []
    for situation, choice in played.decisions:
        advice = advise(situation)
        play = index_play(situation, advice.book)
        if cost := cost_of(choice, advice, play, counting=played.counted):
            is_move = situation.question is Question.MOVE
            place = table.chart.place_of(situation.hand, situation.dealer[0]) if is_move else None
            habits.append(Habit(place, choice, advice.best, 1, cost * played.bet))
    edge = -table.house_edge_pct / 100 * played.bet
    return Audit(1, played.net, edge, len(played.decisions), tuple(habits))

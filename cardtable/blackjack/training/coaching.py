"""The coach's work. It runs in the worker."""

from functools import lru_cache

from msgspec.structs import replace

from cardtable.blackjack.counting import HI_LO, System
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.indices.cached import indices_for
from cardtable.blackjack.indices.published import PUBLISHED, published_suit
from cardtable.blackjack.indices.sets import IndexSet
from cardtable.blackjack.odds import analysis
from cardtable.blackjack.odds.explaining import explain
from cardtable.blackjack.odds.shoes import CARDS, fresh_shoe, without
from cardtable.blackjack.odds.situation import moves_for
from cardtable.blackjack.odds.types import Advice, Choice, Question, Situation, best_of
from cardtable.blackjack.odds.why import ExplainedAdvice
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.simulation.plan import objection_to
from cardtable.blackjack.training.charts import analyse, changed_answers
from cardtable.blackjack.training.course import INSURANCE, topic_of
from cardtable.blackjack.training.errors import ByKind, Errors, Kind, added
from cardtable.blackjack.training.index_plays import IndexPlay, index_play
from cardtable.blackjack.training.method import USUAL_INDICES, Method
from cardtable.blackjack.training.verdicts import (
    Audit,
    AuditedRound,
    Habit,
    PlayedRound,
    goes_by_rule,
    kind_of,
    mistake_in,
)


def advise(situation: Situation) -> Advice:
    return replace(analysis.advise(situation), unaffordable_book=_unaffordable_book(situation))


def warm_up(rules: Rules) -> None:
    """Advice on any hand loads the kernels and builds the tables that all hands share."""
    nine, ten = CARDS[-2:]
    hand, unseen = Hand(1, (ten, nine)), without(fresh_shoe(rules), (ten, nine, ten), rules)
    legal = moves_for(hand, rules)
    situation = Situation(rules=rules, unseen=unseen, hand=hand, dealer=(ten,), legal=legal)
    explained_advice(situation)
    counters_play(situation, None)


def _unaffordable_book(situation: Situation) -> Choice | None:
    if situation.spare_bets != 0 or situation.question is not Question.MOVE:
        return None
    dearer = moves_for(situation.hand, situation.rules) - situation.legal
    if situation.hands >= situation.rules.split_hands:
        dearer -= {Choice.SPLIT}
    if not dearer:
        return None
    book = analysis.advise(replace(situation, legal=situation.legal | dearer, spare_bets=None)).book
    return book if book in dearer else None


@lru_cache(maxsize=4)
def usual_indices(rules: Rules, system: System) -> IndexSet:
    if objection_to(rules):
        return IndexSet()
    return indices_for(rules, system).value.top(USUAL_INDICES)


def counters_play(situation: Situation, method: Method | None) -> IndexPlay | None:
    """Without a method it is the published Hi-Lo play, which is held against nobody."""
    return _counters_play(situation, method, analysis.book_move(situation))


def _counters_play(situation: Situation, method: Method | None, book: Choice) -> IndexPlay | None:
    rules = situation.rules
    if objection_to(rules) or not (method or published_suit(rules)):
        return None
    method = method or Method(HI_LO, PUBLISHED)
    indices = usual_indices(rules, method.system) if method.indices is None else method.indices
    return index_play(situation, method, indices, analyse(rules).chart, book)


def explained_advice(situation: Situation) -> ExplainedAdvice:
    return explain(situation, advise(situation))


def audit(played: PlayedRound) -> AuditedRound:
    table, habits, missed = analyse(played.rules), [], []
    errors = _errors_of_the_bet(played)
    for situation, choice in played.decisions:
        book, counting = analysis.book_move(situation, table.chart), bool(played.method)
        if choice is book and not counting:
            continue
        play, mistake = _counters_play(situation, played.method, book), None
        if not goes_by_rule(choice, book, play, counting=counting):
            values = analysis.move_values(situation)
            advice = Advice(values=values, best=best_of(values), book=book, bust_chance=None)
            mistake = mistake_in(choice, advice, play, counting=counting)
        cost = mistake.cost * played.bet if mistake else 0
        if play and played.method:
            kind = mistake.kind if mistake else kind_of(play)
            errors = added(errors, {kind: Errors(1, int(bool(mistake)), cost)})
        if not mistake:
            continue
        hand, up, is_move = situation.hand, situation.dealer[0], situation.question is Question.MOVE
        place = table.chart.place_of(hand, up) if is_move else None
        habits.append(Habit(place, choice, mistake.better, 1, cost))
        if mistake.kind is Kind.BASIC_STRATEGY and mistake.cost:
            if is_move and (topic := topic_of(table.chart, hand, up)):
                missed.append((topic, mistake.cost))
            elif choice is Choice.INSURE:
                missed.append((INSURANCE, mistake.cost))
    edge = -table.house_edge_pct / 100 * played.bet
    found = Audit(1, played.net, edge, len(played.decisions), tuple(habits), dict(errors))
    return AuditedRound(found, changed_answers(played.rules), tuple(missed))


def _errors_of_the_bet(played: PlayedRound) -> ByKind:
    """A counted round also counts as play for the kinds that it may have no decision of."""
    if not played.method:
        return {}
    errors = dict.fromkeys((Kind.INDEX, Kind.BASIC_STRATEGY), Errors(rounds=1))
    if bet := played.judged_bet:
        errors[Kind.BET] = Errors.of(bet.bet != bet.due, bet.cost)
    return errors

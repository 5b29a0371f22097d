"""Builds the course: how often each topic comes up, and what getting it wrong costs.

It follows the chart from a fresh shoe. A split counts as one decision; its hands are not followed.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from cardtable.blackjack.cards import Card
from cardtable.blackjack.hand import DEALER_STANDS, Hand, Total, best_total, is_full
from cardtable.blackjack.odds.analysis import advise
from cardtable.blackjack.odds.charting import deals_in_chart
from cardtable.blackjack.odds.evidence import Evidence
from cardtable.blackjack.odds.explaining import explain, explain_hands
from cardtable.blackjack.odds.shoes import CARDS, chance_of, fresh_shoe, without
from cardtable.blackjack.odds.situation import resplits_of
from cardtable.blackjack.odds.types import Chart, Choice, Situation, Values, best_of
from cardtable.blackjack.odds.valuing import value_hands
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.training.course import INSURANCE, Course, Example, Topic, Unit, topic_of
from cardtable.blackjack.training.thumbs import thumb_for, thumbs_for

_MOST_CARDS = 5
"""Longer hands bring about one decision in a thousand."""
_EXAMPLES = {2: 4, 3: 2}
"""How many hands a topic keeps, by their number of cards."""
_INSURED = ((10, 10), (1, 10), (9, 10), (6, 10), (4, 7))
"""The hands that insurance is asked with, the tempting ones among them."""


def like_the_dealer(total: Total, legal: Values) -> Choice:
    if Choice.DECLINE in legal:
        return Choice.DECLINE
    return Choice.HIT if total.points < DEALER_STANDS else Choice.STAND


def afraid_to_bust(total: Total, legal: Values) -> Choice:
    if Choice.INSURE in legal:
        return Choice.INSURE
    return Choice.HIT if total.points < (DEALER_STANDS if total.soft else 12) else Choice.STAND


def fond_of_splitting(total: Total, legal: Values) -> Choice:
    return Choice.SPLIT if Choice.SPLIT in legal else like_the_dealer(total, legal)


_BEGINNERS: dict[Callable[[Total, Values], Choice], float] = {
    like_the_dealer: 0.7,
    afraid_to_bust: 0.25,
    fond_of_splitting: 0.05,
}
"""The usual mistakes. The shares are a guess, which a learner's own answers soon outweigh."""


class _Met(NamedTuple):
    hand: Hand
    frequency: float
    values: Values


def course_for(chart: Chart) -> Course:
    rules, thumbs = chart.rules, thumbs_for(chart)
    units = [unit for up in CARDS for unit in _units_against(chart, up)]
    if rules.insurance:
        units.append(_insurance(rules))
    units = [replace(unit, thumb=thumb_for(thumbs, unit.topic, unit.costs)) for unit in units]
    return Course(tuple(sorted(units, key=lambda unit: -unit.stake)))


@lru_cache(maxsize=1024)
def _after_a_hit(hand: Hand, rules: Rules) -> list[tuple[Card, Hand]]:
    """Those with a decision left."""
    hands = (Hand(1, tuple(sorted((*hand.cards, card), key=CARDS.index))) for card in CARDS)
    return [pair for pair in zip(CARDS, hands, strict=True) if not is_full(pair[1], rules)]


def _hands_met(chart: Chart, up: Card) -> dict[Topic, list[_Met]]:
    rules, met = chart.rules, defaultdict(list)
    shoe, shown = without(fresh_shoe(rules), [up], rules), chance_of([up], fresh_shoe(rules), rules)
    dealt = {
        deal.hand: shown * deal.orders * chance_of(deal.hand.cards, shoe, rules)
        for deal in deals_in_chart(rules)
        if len(deal.hand.cards) == 2 and not is_full(deal.hand, rules)
    }
    while dealt:
        splits = [hand.cards[0] for hand in dealt if hand.is_pair and rules.split_hands > 1]
        pairs = {card: resplits_of(card, rules) for card in splits}
        valued = value_hands(rules, shoe, Evidence((up,)), list(dealt), pairs)
        longer: dict[Hand, float] = defaultdict(float)
        for (hand, chance), (played, joint) in zip(dealt.items(), valued, strict=True):
            topic = topic_of(chart, hand, up)
            assert topic
            assert topic.place
            values = {move: value / played for move, value in joint.items()}
            met[topic].append(_Met(hand, chance * played, values))
            hits = chart.cell_at(topic.place).move(values) is Choice.HIT
            if hits and len(hand.cards) < _MOST_CARDS:
                rest = without(shoe, hand.cards, rules)
                for card, drawn in _after_a_hit(hand, rules):
                    if odds := chance_of([card], rest, rules):
                        longer[drawn] += chance * odds
        dealt = longer
    return met


def _units_against(chart: Chart, up: Card) -> Iterator[Unit]:
    met, answers, shown = _hands_met(chart, up), {}, []
    for topic, hands in met.items():
        assert topic.place
        answers[topic] = answer = chart.cell_at(topic.place).move(hands[0].values)
        # A cell is an average, so the few hands that are best played otherwise are left out.
        agreeing = [each for each in hands if best_of(each.values) is answer]
        agreeing.sort(key=lambda each: -each.frequency)
        for size, most in _EXAMPLES.items():
            shown += [(topic, each) for each in agreeing if len(each.hand.cards) == size][:most]
    shown.sort(key=lambda pair: len(pair[1].hand.cards))
    cards, values = [each.hand for _, each in shown], [each.values for _, each in shown]
    whys, examples = explain_hands(chart.rules, Evidence((up,)), cards, values), defaultdict(list)
    for (topic, each), why in zip(shown, whys, strict=True):
        points = tuple(card.points for card in each.hand.cards)
        examples[topic].append(Example(points, each.frequency, why))
    for topic, kept in examples.items():
        yield _unit(topic, answers[topic], met[topic], tuple(kept))


def _insurance(rules: Rules) -> Unit:
    ace, legal = CARDS[0], frozenset({Choice.DECLINE, Choice.INSURE})
    offered, met, examples = chance_of([ace], fresh_shoe(rules), rules), [], []
    for points in _INSURED:
        hand = Hand(1, tuple(CARDS[n - 1] for n in points))
        offer = Situation(rules=rules, unseen=None, hand=hand, dealer=(ace,), legal=legal)
        why = explain(offer, advise(offer)).why
        met.append(_Met(hand, offered / len(_INSURED), why.values))
        examples.append(Example(points, 1, why))
    return _unit(INSURANCE, Choice.DECLINE, met, tuple(examples))


def _unit(topic: Topic, answer: Choice, hands: list[_Met], examples: tuple[Example, ...]) -> Unit:
    frequency = sum(each.frequency for each in hands)
    costs = {}
    for move in hands[0].values:
        lost = sum(
            each.frequency * (each.values[answer] - each.values[move])
            for each in hands
            if move in each.values
        )
        costs[move] = max(lost / frequency, 0)
    total = best_total(hands[0].hand.cards)
    moves = [(habit(total, costs), share) for habit, share in _BEGINNERS.items()]
    chance = sum(share for move, share in moves if move is not answer)
    if chance:
        usual = sum(share * costs[move] for move, share in moves) / chance
    else:
        usual = min(cost for move, cost in costs.items() if move is not answer)
    return Unit(topic, answer, frequency, costs, chance, usual, examples)

"""The value of each move with some hands, at any kind of table."""

from collections.abc import Iterator, Sequence

from cardtable.blackjack.cards import Card, Counts
from cardtable.blackjack.hand import Hand, Outcome
from cardtable.blackjack.odds.dealer_last import DealerLast
from cardtable.blackjack.odds.evidence import Evidence, chance_of_evidence
from cardtable.blackjack.odds.shoes import without
from cardtable.blackjack.odds.situation import moves_for
from cardtable.blackjack.odds.turns import Turns
from cardtable.blackjack.odds.types import Choice, Values
from cardtable.blackjack.payout import net_of
from cardtable.blackjack.rules import Rules


def solver_for(rules: Rules, shoe: Counts, evidence: Evidence) -> DealerLast | Turns:
    return (Turns if rules.take_turns else DealerLast)(rules, shoe, evidence)


def value_hands(
    rules: Rules,
    shoe: Counts,
    evidence: Evidence,
    hands: Sequence[Hand],
    pairs: dict[Card, int],
    waiting: int = 0,
) -> Iterator[tuple[float, Values]]:
    """For each hand: the chance of the evidence, and each move's value times that chance.

    The shoe still holds the hand's cards. `pairs` gives the resplits of each card to be split.
    """
    solver = solver_for(rules, shoe, evidence)
    splits = {}
    if pairs and isinstance(solver, DealerLast):
        splits = dict(zip(pairs, solver.splits(pairs, waiting), strict=True))
    surrender = float(net_of(Outcome.SURRENDERED, 1, rules))
    for hand, values in zip(hands, solver.moves(hands), strict=True):
        chance = chance_of_evidence(rules, evidence, without(shoe, hand.cards, rules))
        if hand.is_pair and hand.cards[0] in splits:
            values[Choice.SPLIT] = splits[hand.cards[0]]
        if Choice.SURRENDER in moves_for(hand, rules):
            values[Choice.SURRENDER] = surrender * chance
        yield chance, values

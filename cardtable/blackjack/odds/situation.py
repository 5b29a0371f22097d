"""From a table's view to the question that the analysis is asked. Nothing here needs NumPy."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from msgspec.structs import replace

from cardtable.blackjack.cards import Card
from cardtable.blackjack.commands import Command
from cardtable.blackjack.hand import ACE_HIGH, ACE_LOW, Hand, ace_fits_high, is_full, player_total
from cardtable.blackjack.legality import objection, table_with
from cardtable.blackjack.notation import parse_move
from cardtable.blackjack.odds.types import Choice, Situation
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import View

COMMANDS = {choice: parse_move(choice) for choice in Choice}
ACE_VALUES = {Choice.ACE_HIGH: ACE_HIGH, Choice.ACE_LOW: ACE_LOW}
_MOVES = (Choice.STAND, Choice.HIT, Choice.DOUBLE, Choice.SPLIT, Choice.SURRENDER)


def situation_of(view: View, legal: Collection[type[Command]]) -> Situation | None:
    """None when the player has nothing to decide."""
    choices = frozenset(choice for choice, move in COMMANDS.items() if type(move) in legal)
    if not choices:
        return None
    hands = [shown.hand for shown in view.hands]
    spare_bets = int((view.bank - view.insurance - sum(hand.bet for hand in hands)) // view.bet)
    return Situation(
        rules=view.rules,
        unseen=view.unseen,
        hand=hands[view.active],
        dealer=tuple(card for card in view.dealer.cards if card),
        legal=choices,
        hands=len(hands),
        waiting=len(hands) - view.active - 1,
        spare_bets=spare_bets if spare_bets < 2 * view.rules.split_hands else None,
        peeked=view.peeked,
        dealer_has_stood=view.dealer.has_stood,
        discards=view.discards,
        left=view.shoe.left if view.shoe and not view.shoe.stacked else None,
    )


def awaits_ace(hand: Hand, rules: Rules) -> bool:
    return rules.fixed_aces and hand.has_unvalued_ace


def with_ace(hand: Hand, value: int) -> Hand:
    return replace(hand, ace_values=(*hand.ace_values, value))


def valuations(hand: Hand, rules: Rules) -> Iterator[Hand]:
    """Every way to answer the questions about the hand's aces, the lowest first."""
    if not awaits_ace(hand, rules):
        yield hand
        return
    yield from valuations(with_ace(hand, ACE_LOW), rules)
    if ace_fits_high(player_total(hand, rules).points):
        yield from valuations(with_ace(hand, ACE_HIGH), rules)


@lru_cache(maxsize=1024)
def moves_for(hand: Hand, rules: Rules) -> frozenset[Choice]:
    """What the engine allows with a deep bank, and no more hands than this one implies."""
    if is_full(hand, rules):
        return frozenset({Choice.STAND})
    state = table_with(hand, rules, 1 + hand.from_split)
    return frozenset(move for move in _MOVES if not objection(state, type(COMMANDS[move])))


def resplits_of(card: Card, rules: Rules, hands: int = 1) -> int:
    """How often the rules let a pair of these be split again, after the split at hand."""
    again = Choice.SPLIT in moves_for(Hand(1, (card, card), from_split=True), rules)
    return rules.split_hands - hands - 1 if again else 0

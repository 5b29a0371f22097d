"""Who won a hand, and how much."""

from collections.abc import Sequence
from decimal import Decimal

from cardtable.blackjack.cards import Card
from cardtable.blackjack.hand import (
    Hand,
    Outcome,
    dealer_has_natural,
    dealer_total,
    player_has_natural,
    player_total,
)
from cardtable.blackjack.rules import Rules, Tie


def outcome_of(hand: Hand, dealer: Sequence[Card], rules: Rules) -> Outcome:
    mine, theirs = player_total(hand, rules), dealer_total(dealer, rules)
    if hand.surrendered:
        return Outcome.SURRENDERED
    if mine.bust:
        return Outcome.PLAYER_BUST
    if dealer_has_natural(dealer, rules):
        return Outcome.TIE if player_has_natural(hand, rules) else Outcome.DEALER_WON
    if player_has_natural(hand, rules):
        return Outcome.BLACKJACK
    if theirs.bust:
        return Outcome.DEALER_BUST
    if mine.points == theirs.points:
        return Outcome.TIE
    return Outcome.PLAYER_WON if mine.points > theirs.points else Outcome.DEALER_WON


def net_of(outcome: Outcome, bet: int, rules: Rules) -> Decimal:
    match outcome:
        case Outcome.BLACKJACK:
            return rules.blackjack_pays.on(bet)
        case Outcome.PLAYER_WON | Outcome.DEALER_BUST:
            return Decimal(bet)
        case Outcome.PLAYER_BUST | Outcome.DEALER_WON:
            return Decimal(-bet)
        case Outcome.SURRENDERED:
            return Decimal(-bet) / 2
        case Outcome.TIE:
            return Decimal({Tie.DRAWS: 0, Tie.LOSES: -bet, Tie.WINS: bet}[rules.tie])


def insurance_cost(bet: int) -> Decimal:
    return Decimal(bet) / 2


def insurance_net(stake: Decimal, dealer: Sequence[Card], rules: Rules) -> Decimal:
    return 2 * stake if dealer_has_natural(dealer, rules) else 0 - stake

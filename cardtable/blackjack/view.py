"""What the player may see of a table."""

from decimal import Decimal

from msgspec import Struct

from cardtable.blackjack import payout
from cardtable.blackjack.cards import Card
from cardtable.blackjack.hand import (
    Hand,
    Total,
    dealer_has_natural,
    dealer_total,
    player_has_natural,
    player_total,
)
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.state import Phase, State, Tally


class HandView(Struct, frozen=True):
    hand: Hand
    total: Total
    natural: bool


class DealerView(Struct, frozen=True):
    cards: tuple[Card | None, ...]
    """None is the hole card, face down."""
    total: Total
    """Of the cards that are face up."""
    natural: bool


class ShoeView(Struct, frozen=True):
    left: int
    size: int
    stacked: bool


class View(Struct, frozen=True):
    rules: Rules
    next_rules: Rules | None
    phase: Phase
    bank: Decimal
    bet: int
    hands: tuple[HandView, ...]
    active: int
    dealer: DealerView
    insurance_cost: Decimal
    insurance: Decimal
    insurance_net: Decimal
    """0 until the round is settled."""
    peeked: Card | None
    shoe: ShoeView | None
    tally: Tally


def view(state: State) -> View:
    rules = state.rules
    settled_insurance = state.insurance if state.phase is Phase.SETTLED else Decimal(0)
    return View(
        rules=rules,
        next_rules=state.next_rules,
        phase=state.phase,
        bank=state.bank,
        bet=state.bet,
        hands=tuple(
            HandView(hand, player_total(hand, rules), player_has_natural(hand, rules))
            for hand in state.hands
        ),
        active=state.active,
        dealer=_dealer(state),
        insurance_cost=payout.insurance_cost(state.bet),
        insurance=state.insurance,
        insurance_net=payout.insurance_net(settled_insurance, state.dealer_cards, rules),
        peeked=state.shoe.cards[0] if state.peeked else None,
        shoe=_shoe(state),
        tally=state.tally,
    )


def _dealer(state: State) -> DealerView:
    rules = state.rules
    if state.hole is None or state.hole_shown:
        cards = state.dealer_cards
        return DealerView(cards, dealer_total(cards, rules), dealer_has_natural(cards, rules))
    up, draws = state.dealer[:1], state.dealer[1:]
    # What a drawn ace counts would tell of the hole card, so here it counts its least.
    points = dealer_total(up, rules).points + sum(card.points for card in draws)
    return DealerView((*up, None, *draws), Total(points), natural=False)


def _shoe(state: State) -> ShoeView | None:
    shoe = state.shoe
    if state.rules.decks is None or state.rules.dealer_never_busts:
        return None  # Even of a stacked shoe: a count would show the card thrown away.
    due = state.phase is Phase.BETTING and shoe.needs_shuffle(state.rules.penetration)
    return ShoeView(shoe.size if due else len(shoe.cards), shoe.size, shoe.stacked)

"""Which commands are allowed now, and why the others are not."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from cardtable.blackjack import commands as c
from cardtable.blackjack.events import Move
from cardtable.blackjack.hand import Hand, is_full, player_total
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Doubling, Rules
from cardtable.blackjack.shoe import Shoe
from cardtable.blackjack.state import Phase, State

MOVES: dict[type[c.Command], Move] = {
    c.Hit: Move.HIT,
    c.Stand: Move.STAND,
    c.Double: Move.DOUBLE,
    c.Split: Move.SPLIT,
    c.Surrender: Move.SURRENDER,
}
_OUTSIDE_TURN = {
    Phase.PLAYER_TURN: None,
    Phase.INSURANCE: Reason.INSURANCE_FIRST,
    Phase.ACE_VALUE: Reason.ACE_FIRST,
}


def table_offers(rules: Rules, kind: type[c.Command]) -> bool:
    """Whether the command is ever allowed under these rules."""
    optional: dict[type[c.Command], bool] = {
        c.Double: rules.double is not Doubling.NEVER,
        c.Split: rules.split_hands > 1,
        c.Surrender: rules.offers_surrender,
        c.Insure: rules.insurance,
        c.Decline: rules.insurance,
        c.ValueAce: rules.fixed_aces,
        c.Peek: rules.peek,
    }
    return optional.get(kind, True)


def objection(state: State, kind: type[c.Command]) -> Reason | None:
    if state.phase is Phase.OUT_OF_CARDS:
        return Reason.OUT_OF_CARDS
    if not table_offers(state.rules, kind):
        return Reason.NOT_AT_THIS_TABLE
    return _OBJECTIONS[kind](state)


def legal(state: State) -> frozenset[type[c.Command]]:
    offered = () if state.phase is Phase.OUT_OF_CARDS else _offered(state.rules)
    return frozenset([kind for kind in offered if _OBJECTIONS[kind](state) is None])


@lru_cache(maxsize=8)
def _offered(rules: Rules) -> list[type[c.Command]]:
    return [kind for kind in _OBJECTIONS if table_offers(rules, kind)]


def hand_is_finished(state: State) -> bool:
    """Whether the active hand leaves the player nothing to decide."""
    hand, rules = state.hand, state.rules
    if hand.stood or hand.doubled or hand.surrendered or is_full(hand, rules):
        return True
    return bool(_to_drawing(state) and _to_splitting(state))


def table_with(hand: Hand, rules: Rules, hands: int) -> State:
    """One to ask about: it is this hand's turn, and the bank covers anything."""
    return State(rules, Shoe(), Decimal("Infinity"), hand.bet, Phase.PLAYER_TURN, (hand,) * hands)


def open_moves(hand: Hand, rules: Rules, hands: int) -> set[Move]:
    """For one of a seat's `hands`, with a bank that covers anything. Empty if it is finished."""
    state = table_with(hand, rules, hands)
    if len(hand.cards) < 2 or hand_is_finished(state):
        return set()
    return {move for kind, move in MOVES.items() if objection(state, kind) is None}


def _outside_turn(state: State) -> Reason | None:
    return _OUTSIDE_TURN.get(state.phase, Reason.NO_ROUND)


def _to_drawing(state: State) -> Reason | None:
    locked = state.hand.is_split_ace and not state.rules.hit_split_aces
    return Reason.SPLIT_ACES_STAND if locked else None


def _to_second_stake(state: State) -> Reason | None:
    return None if state.can_cover(state.hand.bet) else Reason.BANK_CANNOT_COVER


def _to_doubling(state: State) -> Reason | None:
    hand, rules = state.hand, state.rules
    if len(hand.cards) != 2:
        return Reason.TWO_CARDS_ONLY
    if hand.from_split and not rules.double_after_split:
        return Reason.DOUBLE_AFTER_SPLIT
    if not rules.double.allows(*player_total(hand, rules)):
        return Reason.DOUBLE_TOTAL
    return _to_drawing(state) or _to_second_stake(state)


def _to_splitting(state: State) -> Reason | None:
    if not state.hand.is_pair:
        return Reason.NOT_A_PAIR
    if len(state.hands) >= state.rules.split_hands:
        return Reason.TOO_MANY_HANDS
    if state.hand.is_split_ace and not state.rules.resplit_aces:
        return Reason.NO_RESPLIT_ACES
    return _to_second_stake(state)


def _to_surrendering(state: State) -> Reason | None:
    untouched = len(state.hand.cards) == 2 and not state.hand.from_split
    return None if untouched else Reason.SURRENDER_TOO_LATE


def _to_betting(state: State) -> Reason | None:
    if not state.phase.between_rounds:
        return Reason.ROUND_IN_PLAY
    return Reason.BANK_BELOW_MINIMUM if state.bank < state.coming_rules.minimum else None


def _to_reloading(state: State) -> Reason | None:
    if not state.phase.between_rounds:
        return Reason.ROUND_IN_PLAY
    return None if state.bank < state.coming_rules.bank else Reason.BANK_NOT_LOW


def _only_in(phase: Phase, otherwise: Reason) -> Callable[[State], Reason | None]:
    return lambda state: None if state.phase is phase else otherwise


_OBJECTIONS: dict[type[c.Command], Callable[[State], Reason | None]] = {
    c.Bet: _to_betting,
    c.Hit: lambda state: _outside_turn(state) or _to_drawing(state),
    c.Stand: _outside_turn,
    c.Double: lambda state: _outside_turn(state) or _to_doubling(state),
    c.Split: lambda state: _outside_turn(state) or _to_splitting(state),
    c.Surrender: lambda state: _outside_turn(state) or _to_surrendering(state),
    c.Peek: _outside_turn,
    c.Insure: _only_in(Phase.INSURANCE, Reason.NO_INSURANCE_OFFER),
    c.Decline: _only_in(Phase.INSURANCE, Reason.NO_INSURANCE_OFFER),
    c.ValueAce: _only_in(Phase.ACE_VALUE, Reason.NO_ACE_QUESTION),
    c.Clear: _only_in(Phase.SETTLED, Reason.NOTHING_TO_CLEAR),
    c.Reload: _to_reloading,
    c.ChangeRules: lambda state: None,
}

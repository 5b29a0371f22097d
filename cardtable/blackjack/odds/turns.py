"""The values at a table where player and dealer take turns.

The player knows the dealer's hand only as a *belief*: for each hole card that still fits what he
has done, the state that he would be in. Unseen cards are alike, so the hole card can be drawn
last, and a deal in which it does not fit counts 0.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from cardtable.blackjack.cards import Counts, count_points
from cardtable.blackjack.hand import LIMIT, Hand
from cardtable.blackjack.odds import turn_kernel
from cardtable.blackjack.odds.evidence import Evidence, possible_holes
from cardtable.blackjack.odds.machines import PLAYS, Ints, Machine, tables_for
from cardtable.blackjack.odds.shoes import CARDS, step_of
from cardtable.blackjack.odds.types import Choice, Values
from cardtable.blackjack.rules import Rules

_Belief = tuple[int, ...]
_RULED_OUT = -1
_MEMO_SLOTS = 1 << 20
_START = 1


@lru_cache(maxsize=64)
def _beliefs(rules: Rules, evidence: Evidence) -> Ints:
    """The kernel's table. Belief 0 has no hole card left."""
    tables = tables_for(rules)
    dealers, next_state = tables.dealer.examples, tables.dealer.next.tolist()
    drawn = [None if dealer.done else row for dealer, row in zip(dealers, next_state, strict=True)]

    def split_by(states: list[int], bust: bool) -> list[int]:
        return [state if dealers[state].total.bust == bust else _RULED_OUT for state in states]

    # What each state becomes, in the order of the kernel's columns. The last row is `_RULED_OUT`.
    nothing = [_RULED_OUT] * (2 * len(CARDS))
    becomes = [
        [*split_by(row, False), *split_by(row, True), _RULED_OUT] if row else [*nothing, state]
        for state, row in enumerate(drawn)
    ] + [[*nothing, _RULED_OUT]]

    states = tables.dealer.next[evidence.face_up[0].points - 1]
    for card in evidence.face_up[1:]:
        states = tables.dealer.next[states, card.points - 1]
    start = np.where(possible_holes(rules, evidence), states, _RULED_OUT).tolist()
    beliefs: Machine[_Belief] = Machine(
        [(_RULED_OUT,) * len(CARDS), tuple(start)],
        key=lambda belief: belief,
        successors=lambda belief: zip(*(becomes[state] for state in belief), strict=True),
    )
    endings = np.append(tables.ending, tables.pays.shape[1])[np.array(beliefs.examples)]
    return np.hstack([beliefs.next, endings])


class Turns:
    """The shoe still holds the hand's cards."""

    def __init__(self, rules: Rules, shoe: Counts, evidence: Evidence) -> None:
        tables, step = tables_for(rules), step_of(rules)
        self._tables, self._shoe, self._step = tables, np.array(shoe), step
        self._beliefs = _beliefs(rules, evidence)
        self._player = np.c_[tables.player.next, tables.allowed[:, PLAYS.index(Choice.HIT)]]
        self._pays = np.pad(tables.pays, ((0, 0), (0, 1)))
        # Two hands that are not bust hold this many of a card at most.
        most = np.minimum(shoe, [2 * LIMIT // card.points for card in CARDS])
        self._digits = np.cumprod([len(self._beliefs) * len(self._player), *most[:-1] + 1]) * step
        self._memo = np.zeros(2 * _MEMO_SLOTS, np.int64)

    def moves(self, hands: Sequence[Hand]) -> Iterator[Values]:
        for hand in hands:
            values = {Choice.STAND: self._value(turn_kernel.STAND, hand)}
            if self._player[self._tables.player.state_of(hand), turn_kernel.MAY_HIT]:
                values[Choice.HIT] = self._value(turn_kernel.HIT, hand)
            yield values

    def after_card(self, hand: Hand) -> float:
        if len(hand.cards) == 2:
            return max(next(self.moves([hand])).values())
        return self._value(turn_kernel.AFTER_CARD, hand)

    def _value(self, moment: int, hand: Hand) -> float:
        held = np.array(count_points(hand.cards))
        left = self._shoe - self._step * held
        return turn_kernel.value_at(
            moment,
            self._tables.player.state_of(hand),
            _START,
            int(held @ self._digits),
            int(left.sum()),
            self._step,
            np.array([left, self._digits]),
            self._player,
            self._beliefs,
            self._pays,
            self._memo,
        )

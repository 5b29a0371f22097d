"""The drills whose questions come from a game's rules, system, indices and ramp."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from msgspec.structs import replace

from cardtable.blackjack import commands as c
from cardtable.blackjack import engine
from cardtable.blackjack import events as e
from cardtable.blackjack.basic_strategy import basic_move
from cardtable.blackjack.cards import DECK, Card
from cardtable.blackjack.counting import System
from cardtable.blackjack.hand import Hand, best_total
from cardtable.blackjack.indices.sets import Index, IndexSet
from cardtable.blackjack.legality import MOVES
from cardtable.blackjack.odds.shoes import CARDS
from cardtable.blackjack.odds.situation import moves_for
from cardtable.blackjack.odds.types import Chart, Choice, Row, Section, row_of_total
from cardtable.blackjack.options import OPTIONS
from cardtable.blackjack.reasons import Reason
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.state import State, new_table
from cardtable.blackjack.training.count_checks import DECK_TOLERANCE
from cardtable.blackjack.training.method import Method
from cardtable.blackjack.training.questions import (
    BetQuestion,
    HandQuestion,
    Question,
    Solution,
    TableQuestion,
    TrayQuestion,
    card_of,
)
from cardtable.blackjack.view import View
from cardtable.engine.model import Model
from cardtable.engine.refusal import IllegalMove

NEAR_AN_INDEX = (-3, -2, -1, -1, -1, 0, 0, 0, 1, 2)
CARDS_FOR_A_ROUND = 45
"""A full table seldom takes more."""
LAST_LOOK = 3
"""The finished round stays for as long as so many cards take."""


def index_question(
    chart: Chart, system: System, indices: IndexSet, rng: Random
) -> tuple[Question, Solution]:
    """A hand whose play changes at one of the indices, at a count close to it."""
    for index in rng.sample(indices.indices, len(indices.indices)):
        up = card_of(index.up, rng)
        for hand in _hands_for(index, rng):
            legal = moves_for(hand, chart.rules) if index.row else {Choice.INSURE, Choice.DECLINE}
            cell, moves = chart.cell_of(hand, up), {}
            for off in set(NEAR_AN_INDEX) if cell else ():
                assert cell
                count = index.count + off
                moves[off] = (
                    indices.move(cell, hand, index.up, count, legal)
                    if index.row
                    else index.move_at(count)
                )
            if not moves or index.decision[2] not in {moves[0]} ^ {moves[-1]}:
                continue
            # Farther out, another index for the same hand may take over.
            off = rng.choice([n for n in NEAR_AN_INDEX if moves[n] is moves[-1 if n < 0 else 0]])
            question = HandQuestion(
                tuple(
                    card_of(card.points, rng) for card in rng.sample(hand.cards, len(hand.cards))
                ),
                up,
                tuple(choice for choice in Choice if choice in legal),
                count=index.count + off,
                is_true_count=system.balanced,
            )
            return question, Solution(moves[off], index=(index.count, moves[0], moves[-1]))
    raise IllegalMove(Reason.NO_INDICES)


def _hands_for(index: Index, rng: Random) -> Iterator[Hand]:
    """Of two cards, and then of three, for an index that surrendering or doubling would hide."""
    row = index.row or (Section.HARD, rng.randint(8, 19))
    for size in (2, 3):
        hands = _hands_by_row(size).get(row, [])
        yield from rng.sample(hands, min(len(hands), 6))


@cache
def _hands_by_row(size: int) -> dict[Row, list[Hand]]:
    rows: dict[Row, list[Hand]] = {}
    for cards in combinations_with_replacement(CARDS, size):
        hand = Hand(1, cards)
        rows.setdefault(row_of_total(best_total(cards)), []).append(hand)
        if hand.is_pair:
            rows[Section.PAIR, cards[0].points] = [hand]
    return rows


def bet_question(rules: Rules, method: Method, rng: Random) -> tuple[Question, Solution]:
    """At a count where the bet changes, or next to one."""
    starts = [step.start for step in (method.ramp or ())[1:]] or [0]
    count = rng.choice(sorted({start + off for start in starts for off in (-2, -1, 0, 1)}))
    return BetQuestion(count, method.system.balanced), Solution(method.due_bet(rules, count))


def tray_question(rules: Rules, rng: Random) -> tuple[Question, Solution]:
    decks = rules.decks or 1
    cards = decks * len(DECK)
    discarded = rng.randint(cards // 12, round(cards * min(max(rules.penetration, 0.5), 0.9)))
    left, within = (cards - discarded) / len(DECK), min(DECK_TOLERANCE, decks / 8)
    return TrayQuestion(discarded, cards), Solution(left, within=within)


class FullTableDrill:
    """Round after round of one shoe, with every seat playing basic strategy."""

    def __init__(self, rules: Rules, system: System) -> None:
        deepest = 1 - CARDS_FOR_A_ROUND / ((rules.decks or 1) * len(DECK))
        full = replace(
            rules, others=max(OPTIONS["others"]), penetration=min(rules.penetration, deepest)
        )
        self._system = system
        self._state: State = new_table(full, bank=Decimal(10**9) * rules.minimum)

    def __call__(self, rng: Random) -> tuple[Question, Solution]:
        table, views = Model(engine, self._state, rng, self._keep), list[View]()
        rules, unseen = table.view.rules, table.view.unseen
        assert unseen
        start = self._system.running_count(unseen, rules.decks or 1)
        showing = (e.CardDealt, e.OtherDealt, e.HoleRevealed)
        table.subscribe(
            lambda steps: views.extend(s.view for s in steps if isinstance(s.event, showing))
        )
        table.dispatch(c.Bet(rules.minimum))
        while not table.view.phase.between_rounds:
            table.dispatch(_basic_command(table))
        if c.Clear in table.legal:
            table.dispatch(c.Clear())
        dealt = sum(self._system.tag(card) for cards in cards_by_seat(views[-1]) for card in cards)
        question = TableQuestion((*views, *views[-1:] * LAST_LOOK), start)
        return question, Solution(start + dealt)

    def _keep(self, events: object, state: State) -> None:
        self._state = state


def cards_by_seat(view: View) -> list[list[Card]]:
    """Those that are face up, from the first seat to the last, and then the dealer's."""
    seats = {other.seat: other.hands for other in view.others} | {view.rules.own_seat: view.hands}
    players = ([card for shown in seats[n] for card in shown.hand.cards] for n in sorted(seats))
    return [*players, [card for card in view.dealer.cards if card]]


def _basic_command(table: engine.TableModel) -> c.Command:
    if c.Decline in table.legal:
        return c.Decline()
    view, legal = table.view, {move: kind for kind, move in MOVES.items() if kind in table.legal}
    up = view.dealer.cards[0]
    assert up
    return legal[basic_move(view.hands[view.active].hand, up, view.rules, legal)]()

"""The kernel's tables, filled in by asking the engine about one hand of each kind."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from cardtable.blackjack import commands as c
from cardtable.blackjack import hand as hands
from cardtable.blackjack import payout
from cardtable.blackjack.cards import DECK, Card
from cardtable.blackjack.counting import INSURANCE_INDEX, indexed_move
from cardtable.blackjack.events import Move
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.legality import hand_is_finished, objection
from cardtable.blackjack.odds.shoes import CARDS
from cardtable.blackjack.odds.situation import table_with
from cardtable.blackjack.odds.types import Chart
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.shoe import Shoe
from cardtable.blackjack.simulation import kernel
from cardtable.blackjack.simulation.plan import Plan

NodeT = TypeVar("NodeT")
Cards = tuple[Card, ...]

_CARDS = {card.points: card for card in CARDS}
_MOVES: dict[Move, tuple[type[c.Command], int]] = {
    Move.STAND: (c.Stand, kernel.STAND),
    Move.HIT: (c.Hit, kernel.HIT),
    Move.DOUBLE: (c.Double, kernel.DOUBLE),
    Move.SPLIT: (c.Split, kernel.SPLIT),
    Move.SURRENDER: (c.Surrender, kernel.SURRENDER),
}
_COUNTS = range(-kernel.INDEX_REACH, kernel.INDEX_REACH + 1)


class _Turn(NamedTuple):
    hand: Hand
    hands_in_play: int = 1


def game_tables(plan: Plan, chart: Chart) -> NDArray[np.void]:
    """An array of one `GAME`."""
    games = np.zeros(1, kernel.GAME)
    game, rules = games[0], plan.rules
    game["hole_card"], game["indices"] = rules.hole_card, plan.indices
    game["counts"] = plan.system is not None
    if rules.insurance:
        game["insures"][:, hands.ACE_LOW] = [count >= INSURANCE_INDEX for count in _COUNTS]
    turns = _fill_turns(game, rules)
    for state, turn in enumerate(turns):
        _fill_moves(game["moves_by_count"][:, :, state], turn, plan, chart)
    _fill_shortcuts(game)
    _fill_payouts(game, [turn.hand for turn in turns], _fill_dealer(game, rules), rules)
    return games


def new_shoes(plan: Plan) -> NDArray[np.void]:
    """An array of one `SHOE`, which is due for a shuffle. Its generator has no seed yet."""
    shoes = np.zeros(1, kernel.SHOE)
    shoe, rules = shoes[0], plan.rules
    assert rules.decks
    cards = DECK * rules.decks
    shoe["size"] = size = len(cards)
    # Past its end too: a round may look there before it is played again.
    shoe["cards"] = np.resize([card.points for card in cards], len(shoe["cards"]))
    for field, ran_dry in (("cut", False), ("cut_after_running_dry", True)):
        dealing = (Shoe(cards[dealt:], size=size, ran_dry=ran_dry) for dealt in range(size + 1))
        shoe[field] = [later.needs_shuffle(rules.penetration) for later in dealing].index(True)
    if system := plan.system:
        shoe["tags"][list(_CARDS)] = [2 * system.tag(card) for card in _CARDS.values()]
        shoe["running"][0] = 2 * system.starting_count(rules.decks)
        shoe["balanced"] = system.balanced
    return shoes


def _explore(
    starts: Sequence[NodeT],
    kind_of: Callable[[NodeT], Hashable],
    ways_on: Callable[[NodeT], Mapping[tuple[int, int], NodeT]],
    after: NDArray[np.uint8],
) -> list[NodeT]:
    """Numbers the kinds of hand, the starts first, and returns one hand of each kind.

    `after` learns where each way leads, by its row and card. Any other leaves a hand as it is.
    """
    after[:] = np.arange(after.shape[1])[:, np.newaxis]
    found = list(starts)
    states = {kind_of(start): state for state, start in enumerate(starts)}
    for state, node in enumerate(found):
        for (row, points), reached in ways_on(node).items():
            after[row, state, points] = number = states.setdefault(kind_of(reached), len(found))
            if number == len(found):
                found.append(reached)
    return found


def _fill_turns(game: Any, rules: Rules) -> list[_Turn]:
    def kind_of(turn: _Turn) -> Hashable:
        hand = turn.hand
        total = hands.player_total(hand, rules)
        if hand.surrendered:
            return None
        if hand.stood or hand.doubled or total.bust:
            return min(total.points, hands.LIMIT + 1), hand.bet
        if len(hand.cards) > 2:
            return total, "drawn"
        may_split = hand.is_pair or len(hand.cards) < 2
        split = hand.from_split, hand.is_split_ace, turn.hands_in_play * may_split
        return total, len(hand.cards), split

    def ways_on(turn: _Turn) -> dict[tuple[int, int], _Turn]:
        hand, legal = turn.hand, _legal_moves(turn, rules)
        ways = {}
        for points, card in _CARDS.items():
            drawn = replace(hand, cards=(*hand.cards, card))
            reached = {
                Move.HIT: drawn,
                Move.STAND: replace(hand, stood=True),
                Move.DOUBLE: replace(drawn, bet=2 * hand.bet, doubled=True),
                Move.SURRENDER: replace(hand, surrendered=True),
            }
            for move in reached.keys() & legal if len(hand.cards) > 1 else {Move.HIT}:
                ways[_MOVES[move][1], points] = _Turn(reached[move], turn.hands_in_play)
        return ways

    halves = [
        _Turn(Hand(kernel.TENTHS, (card,), from_split=True), hands_in_play)
        for hands_in_play in range(2, rules.split_hands + 1)
        for card in _CARDS.values()
    ]
    turns = _explore([_Turn(Hand(kernel.TENTHS)), *halves], kind_of, ways_on, game["after"])
    dealt = game["after"][kernel.HIT]
    for state, (half, hands_in_play) in enumerate(halves, 1):
        points = half.cards[0].points
        game["halves"][hands_in_play, dealt[dealt[kernel.EMPTY, points], points]] = state
    return turns


def _legal_moves(turn: _Turn, rules: Rules) -> set[Move]:
    """None, if the hand leaves nothing to decide."""
    table = table_with(turn.hand, rules, turn.hands_in_play)
    if len(turn.hand.cards) < 2 or hand_is_finished(table):
        return set()
    return {move for move, (kind, _) in _MOVES.items() if objection(table, kind) is None}


def _fill_moves(moves: NDArray[np.uint8], turn: _Turn, plan: Plan, chart: Chart) -> None:
    """By count and up card. A hand with nothing to decide keeps its `STAND`."""
    if not (legal := _legal_moves(turn, plan.rules)):
        return
    total = hands.player_total(turn.hand, plan.rules)
    for points, up in _CARDS.items():
        cell = chart.cell_of(turn.hand, up)
        assert cell, "the chart has a row for every hand"
        charted = Move(cell.move(legal))
        if plan.indices:
            by_count = (indexed_move(charted, total, points, count, legal) for count in _COUNTS)
            moves[:, points] = [_MOVES[move][1] for move in by_count]
        else:
            moves[:, points] = _MOVES[charted][1]


def _fill_shortcuts(game: Any) -> None:
    """Wherever the count does not matter, one look-up makes the move."""
    by_count = game["moves_by_count"]
    moves = np.where((by_count == by_count[0]).all(axis=0), by_count[0], kernel.BY_COUNT)
    game["move_takes"][[kernel.HIT, kernel.DOUBLE]] = 1
    game["moves"], game["player_takes"] = moves, game["move_takes"][moves]
    game["player_after"] = game["after"][moves, np.arange(moves.shape[1])]


def _fill_dealer(game: Any, rules: Rules) -> list[Cards]:
    def kind_of(cards: Cards) -> Hashable:
        total = hands.dealer_total(cards, rules)
        return total.bust or (total, len(cards) == 1, hands.dealer_has_natural(cards, rules))

    def tasks_that_draw(cards: Cards) -> list[int]:
        draws = {
            kernel.FIND_NATURAL: len(cards) == 1 and hands.could_be_natural(cards[0], rules),
            kernel.PLAY_OUT: hands.dealer_must_draw(hands.dealer_total(cards, rules), rules),
        }
        return [task for task, does in draws.items() if does]

    def ways_on(cards: Cards) -> dict[tuple[int, int], Cards]:
        tasks = tasks_that_draw(cards)
        return {(task, card.points): (*cards, card) for task in tasks for card in _CARDS.values()}

    no_cards: Cards = ()
    dealers = _explore([no_cards], kind_of, ways_on, game["dealer_after"])
    for state, cards in enumerate(dealers):
        game["dealer_takes"][tasks_that_draw(cards), state] = 1
    for points, up in _CARDS.items():
        game["faces"][points] = points
        for hole in _CARDS.values():
            if rules.dealer_checks and hands.dealer_has_natural((up, hole), rules):
                game["faces"][points, hole.points] = 0
    return dealers


def _fill_payouts(game: Any, players: list[Hand], dealers: list[Cards], rules: Rules) -> None:
    insurance = payout.insurance_cost(kernel.TENTHS)
    game["insurance_pays"][: len(dealers)] = [
        payout.insurance_net(insurance, dealer, rules) for dealer in dealers
    ]
    nets: dict[Hashable, list[int]] = {}
    for state, hand in enumerate(players):
        total = hands.player_total(hand, rules)
        game["asks"][state] = task = _task_for(hand, rules)
        if (alike := (total.points, task, hand.bet)) not in nets:
            outcomes = (payout.outcome_of(hand, dealer, rules) for dealer in dealers)
            nets[alike] = [int(payout.net_of(outcome, hand.bet, rules)) for outcome in outcomes]
        game["pays"][state, : len(dealers)] = nets[alike]


def _task_for(hand: Hand, rules: Rules) -> int:
    if hands.player_total(hand, rules).bust:
        return kernel.NOTHING
    if hand.surrendered:
        return kernel.SHOW_HOLE
    return kernel.FIND_NATURAL if hands.player_has_natural(hand, rules) else kernel.PLAY_OUT

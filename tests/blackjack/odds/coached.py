"""The engine, playing the coach's moves."""

from collections import defaultdict
from decimal import Decimal
from functools import cache
from operator import add
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from cardtable.blackjack import commands as c
from cardtable.blackjack import engine
from cardtable.blackjack.cards import count_points
from cardtable.blackjack.odds.analysis import advise
from cardtable.blackjack.odds.shoes import CARDS, chance_of, without
from cardtable.blackjack.odds.situation import COMMANDS, situation_of
from cardtable.blackjack.odds.types import Choice, Question
from cardtable.blackjack.options import adjust
from cardtable.blackjack.shoe import stacked_shoe
from cardtable.blackjack.state import Phase, new_table
from cardtable.blackjack.tables import TABLES

BET = 10
DEEP_BANK = Decimal(10**9)


def rules_of(table, settings=""):
    return adjust(TABLES[table], settings.split())


def shoe_of(counts):
    return tuple(counts.get(points, 0) for points in range(1, 11))


def asked(state):
    return situation_of(engine.view(state), engine.legal(state))


def after(state, command, rng=None):
    for event in engine.decide(state, command, rng):
        state = engine.evolve(state, event)
    return state


def play(rules, rounds, seed, choose):
    """The result of each round, per initial bet."""
    rng, state = Random(seed), new_table(rules, bank=DEEP_BANK)
    for _ in range(rounds):
        bank, state = state.bank, after(state, c.Bet(BET), rng)
        while situation := asked(state):
            state = after(state, COMMANDS[choose(situation)], rng)
        yield float(state.bank - bank) / BET


@cache
def _best(situation):
    """The house edge is reckoned without insurance."""
    return Choice.DECLINE if situation.question is Question.INSURANCE else advise(situation).best


def _without_suits(cards):
    return tuple(CARDS[card.points - 1] for card in cards)


def best_move(situation):
    hand = replace(situation.hand, cards=_without_suits(situation.hand.cards))
    return _best(replace(situation, hand=hand, dealer=_without_suits(situation.dealer)))


def measured_edge(rules, rounds, seed):
    """From fresh shoes, with its standard error, in per cent."""
    results = list(play(replace(rules, penetration=0.0), rounds, seed, best_move))
    return -100 * fmean(results), 100 * stdev(results) / rounds**0.5


class EveryDeal:
    """Plays every order of a small shoe through the engine, trying every choice once.

    `results` has what each choice then won, summed over the deals that look the same.
    """

    def __init__(self, rules, shoe, opening=(), bank=DEEP_BANK, peek=False):
        self._rules, self._peek = rules, peek
        self.chances = defaultdict(float)
        self.results = defaultdict(lambda: defaultdict(float))
        table = new_table(rules, bank=Decimal(bank), stack=())
        self.mean = self._carry_out(table, c.Bet(BET), shoe, 1.0, opening)

    def _carry_out(self, state, command, shoe, chance, cards=()):
        stacked = replace(state, shoe=stacked_shoe((*state.shoe.cards, *cards)))
        reached, rest = after(stacked, command), without(shoe, cards, self._rules)
        if reached.phase is not Phase.OUT_OF_CARDS:
            return self._decide(reached, rest, chance)
        assert any(rest), "the shoe ran out"
        return sum(
            self._carry_out(state, command, shoe, chance * odds, (*cards, card))
            for card in CARDS
            if (odds := chance_of([card], rest, self._rules))
        )

    def _decide(self, state, shoe, chance):
        if state.phase is Phase.SETTLED:
            return chance * float(state.tally.net) / BET
        if self._peek and not state.peeked and len(state.hand.cards) == 2:
            return self._carry_out(state, c.Peek(c.DEFAULT_PASSWORD), shoe, chance)
        unseen = tuple(map(add, shoe, count_points(state.face_down)))
        situation = replace(asked(state), unseen=unseen, discards=None)
        # Other hands' cards are part of what the player sees.
        seen = situation, state.hands, state.insurance
        self.chances[seen] += chance
        results = {
            choice: self._carry_out(state, COMMANDS[choice], shoe, chance)
            for choice in situation.legal
        }
        for choice, result in results.items():
            self.results[seen][choice] += result
        return results[best_move(situation)]

    def decisions(self):
        """Each situation, with what each choice won on average."""
        for seen, results in self.results.items():
            yield seen[0], {choice: won / self.chances[seen] for choice, won in results.items()}

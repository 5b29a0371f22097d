"""The simulator beside hhoppe/blackjack, beside itself on two threads, and with a count.

HHOPPE_BLACKJACK names a folder from which that project's `blackjack` module can be imported.
"""

import os
import sys
from contextlib import redirect_stdout
from importlib import import_module
from time import perf_counter

from msgspec.structs import replace

from cardtable.blackjack.counting import SYSTEMS
from cardtable.blackjack.simulation.plan import Plan
from cardtable.blackjack.simulation.ramp import parse_ramp
from cardtable.blackjack.simulation.run import simulate
from cardtable.blackjack.tables import TABLES
from tests.benchmark.report import heading, row
from tests.benchmark.timing import in_turns

MILLION = 1_000_000
RULES = replace(TABLES["casino"], surrender=False)
TURNS = 3


def ours(rounds=100 * MILLION, rules=RULES, threads=1, **choices):
    """A measure of the seconds for a million rounds, with the chart and the tables included."""
    plan = Plan(rules=rules, rounds=rounds, seed=1, threads=threads, **choices)
    return lambda: simulate(plan).seconds * MILLION / rounds


def theirs(peer, rounds, **rules):
    """The same, less its tables: it keeps them from the turn that warms it up."""
    table = peer.Rules(hit_soft17=False, late_surrender=False, **rules)

    def measure():
        started = perf_counter()
        _, played, _ = peer.monte_carlo_house_edge_cpu(
            table, peer.Strategy(), rounds, parallel=False, quiet=True
        )
        return (perf_counter() - started) * MILLION / played

    return measure


def beside_the_peer(folder):
    sys.path.append(folder)
    with redirect_stdout(None):
        peer = import_module("blackjack")
    heading("A million rounds, beside hhoppe/blackjack")
    games = (
        ("six decks, 75% dealt", {}, {}, 0.25),
        ("one deck, 50% dealt", {"decks": 1, "penetration": 0.5}, {"num_decks": 1}, 0.5),
        ("six decks, shuffled every round", {"penetration": 0}, {"cut_card": 0}, 0.5),
    )
    for name, our_rules, their_rules, target in games:
        measures = (
            ours(rules=replace(RULES, **our_rules)),
            theirs(peer, 20 * MILLION, **their_rules),
        )
        row(name, *in_turns(*measures, times=TURNS), target)


def simulator(_):
    if folder := os.environ.get("HHOPPE_BLACKJACK"):
        beside_the_peer(folder)
    counter = {"system": SYSTEMS["hi_lo"], "ramp": parse_ramp("1,2,4,8")}
    heading("A million rounds, beside flat on one thread")
    for name, choices, target in (
        ("two threads", {"threads": 2}, round(1 / 1.8, 3)),
        ("Hi-Lo with a ramp", counter, 2),
        ("Hi-Lo with a ramp and the indices", counter | {"indices": True}, 2),
    ):
        measures = ours(300 * MILLION, **choices), ours(300 * MILLION)
        row(name, *in_turns(*measures, times=TURNS), target)


PARTS = (simulator,)

"""Launch, keys and idling, each taking turns with a bare Textual app."""

import time
from contextlib import closing
from itertools import cycle
from random import Random
from statistics import median

from cardtable.storage.database import Database
from cardtable.storage.settings import Settings
from tests.benchmark.report import heading, p95, row
from tests.blackjack.playing import next_key
from tests.terminal import DOWN, ENTER, RIGHT, Terminal

LAUNCHES, KEYS = 15, 120
BARE = "tests.benchmark.bare"
FILE = "cardtable.sqlite3"


def first_frame(text, *command, **environment):
    with Terminal(*command, **environment) as terminal:
        return terminal.wait_for(text) - terminal.started


def in_turns(*measures, times=LAUNCHES):
    """The median of each. The first turn only warms the caches."""
    turns = [[measure() for measure in measures] for _ in range(times + 1)]
    return [median(samples) for samples in zip(*turns[1:], strict=True)]


def repaint(terminal, key):
    """From the key to the last byte of what it repaints."""
    sent = terminal.send(key)
    assert terminal.read(5), f"{key!r} repainted nothing"
    first = time.perf_counter()
    return (terminal.wait_for_quiet(0.03) or first) - sent


def launch(home):
    heading("Launch to the menu (median)")
    ours, bare = in_turns(
        lambda: first_frame("Blackjack", "cardtable", CARDTABLE_HOME=home),
        lambda: first_frame("Blackjack", BARE),
    )
    row("English", ours, bare, 1.15)


def keys(folder):
    for size in ((80, 24), (140, 45)):
        keys_at(size, folder / f"{size[0]}")


def keys_at(size, home):
    with closing(Database(home / FILE)) as database:
        Settings(database).change("dealer_ms", 0)
    activities = {
        "menu": ([], "", lambda: cycle([DOWN])),
        "blackjack, saving, instant pace": (
            ["blackjack"],
            "",
            lambda: iter(lambda: next_key(home / FILE), None),
        ),
        "Mastermind, saving": (
            ["mastermind", "--pegs=6", "--colours=10", "--tries=20"],
            "",
            guesses,
        ),
        "letters, saving": ([], "31", lambda: cycle("abcdefb" * 5 + "\x1a" * 35)),
        "scores, saving": ([], "32", lambda: cycle(["7", "3", ENTER, "9", ENTER, "\x12"])),
        "records": ([], "4", lambda: cycle([DOWN, DOWN, RIGHT, *[RIGHT] * 4])),
    }
    heading(f"Key to repaint at {size[0]}x{size[1]} (95th percentile)")
    for name, (arguments, opening, script) in activities.items():
        with (
            Terminal("cardtable", *arguments, size=size, CARDTABLE_HOME=home) as ours,
            Terminal(BARE, size=size) as bare,
        ):
            for terminal, start in ((ours, opening), (bare, "")):
                terminal.wait_for("Quit" if terminal is bare else "Help")
                terminal.send(start)
                terminal.wait_for_quiet(0.5)
            pairs = [
                (repaint(ours, key), repaint(bare, DOWN))
                for key, _ in zip(script(), range(KEYS), strict=False)
            ]
        row(name, *map(p95, zip(*pairs, strict=True)), 1.5)


def guesses():
    rng = Random(1)
    while True:
        yield from (*rng.choices("abcdefghij", k=6), ENTER)


def idle(home):
    heading("CPU time in an idle second")
    with Terminal("cardtable", "blackjack", CARDTABLE_HOME=home) as ours, Terminal(BARE) as bare:
        for terminal in (ours, bare):
            terminal.wait_for_quiet(2)
        before = [terminal.cpu_seconds() for terminal in (ours, bare)]
        assert not ours.read(5), "an idle app wrote to the terminal"
        row(
            "at a table", (ours.cpu_seconds() - before[0]) / 5, (bare.cpu_seconds() - before[1]) / 5
        )


PARTS = (launch, keys, idle)

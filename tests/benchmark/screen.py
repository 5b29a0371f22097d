"""Launch, keys and idling, each taking turns with a bare Textual app."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from cardtable.blackjack.saving.tables import open_table
from cardtable.blackjack.tables import TABLES
from cardtable.services.storage.database import Database
from tests.benchmark.report import heading, p95, row
from tests.benchmark.timing import (
    BARE,
    FILE,
    at_rest,
    first_frame,
    home_with,
    in_turns,
    next_frame,
    repaint,
)
from tests.blackjack.playing import next_key, play_rounds
from tests.terminal import DOWN, ENTER, RIGHT, UP, Terminal

KEYS = 200
F2 = "\x1bOQ"


def launch(home):
    heading("Launch to the menu (median)")
    menus = {"en": "Blackjack", "nb": "Blackjack", "ru": "Блэкджек", "zh": "黑杰克"}
    bare, *ours = in_turns(
        partial(first_frame, "Blackjack", BARE),
        *(
            partial(first_frame, text, "cardtable", LANGUAGE=code, CARDTABLE_HOME=home)
            for code, text in menus.items()
        ),
    )
    for code, seconds in zip(menus, ours, strict=True):
        row(code, seconds, bare, 1.15)


class Activity(NamedTuple):
    command: str
    opening: str
    script: Callable
    """From the data folder to the keys."""
    coach: str = "off"
    busy: bool = False
    """The worker's replies paint frames of their own."""


def moves(home):
    return iter(lambda: next_key(home / FILE), None)


def guesses(home):
    rng = Random(1)
    while True:
        yield from (*rng.choices("abcdefghij", k=6), *"\x7fa\x7fb", ENTER)


def cycled(*keys):
    return lambda home: cycle(keys)


ACTIVITIES = {
    "menu": Activity("", "", cycled(DOWN)),
    "blackjack: stepping the bet": Activity("blackjack", "", cycled(UP, UP, DOWN, DOWN)),
    "blackjack: saved moves, instant pace": Activity("blackjack", "", moves),
    "blackjack: the same, coach always on": Activity(
        "blackjack", "", moves, coach="always", busy=True
    ),
    "blackjack: the chart": Activity("blackjack", "t", cycled(DOWN, RIGHT)),
    "strategy drill": Activity("", "51", cycled("s", ENTER)),
    "Mastermind 6x10": Activity(
        "mastermind --pegs=6 --colours=10 --tries=20", "", guesses, busy=True
    ),
    "settings, over a running simulation": Activity(
        "", f"6{DOWN}{DOWN}t1e11{ENTER}{ENTER}{F2}", cycled(DOWN)
    ),
    "letters": Activity("", "31", cycled(*"abcdefb" * 5, *"\x1a" * 35)),
    "scores": Activity("", "32", cycled("7", "3", ENTER, "9", ENTER, "\x12")),
    "records": Activity("", "4", cycled(DOWN, DOWN, *[RIGHT] * 5)),
}


def keys(folder):
    for size in ((80, 24), (140, 45)):
        heading(f"Key to repaint at {size[0]}x{size[1]} (95th percentile)")
        for number, (name, activity) in enumerate(ACTIVITIES.items()):
            home = home_with(folder / f"{size[0]}-{number}", dealer_ms=0, coach=activity.coach)
            if name == "records":
                with closing(Database(home / FILE)) as database:
                    play_rounds(open_table(database, TABLES["casino"]).model(Random()), 1000)
            row(name, *keys_beside_bare(activity, home, size), 4)


def keys_beside_bare(activity, home, size):
    command = ("cardtable", *activity.command.split())
    measure = next_frame if activity.busy else repaint
    with (
        at_rest(*command, keys=activity.opening, size=size, CARDTABLE_HOME=home) as ours,
        at_rest(BARE, size=size) as bare,
    ):
        time.sleep(2)  # For the worker to start.
        ours.wait_for_quiet()
        script = islice(activity.script(home), KEYS)
        pairs = [(measure(ours, key), repaint(bare, DOWN)) for key in script]
    return map(p95, zip(*pairs, strict=True))


def resize(home):
    heading("Resize to repaint (median)")

    def measure(terminal, sizes):
        sent = time.perf_counter()
        terminal.resize(next(sizes))
        return terminal.wait_for_quiet(0.2) - sent

    with at_rest("cardtable", "blackjack", CARDTABLE_HOME=home) as ours, at_rest(BARE) as bare:
        measures = (partial(measure, one, cycle([(140, 45), (80, 24)])) for one in (ours, bare))
        row("at a table", *in_turns(*measures))


def opening(home):
    heading("Opening a screen for the first time, beside a bare launch (median)")
    screens = {
        "tables": ("", "1", "Sit down"),
        "table": ("1", "1", "Deal"),
        "rules editor": ("1", "e", "Defaults"),
        "Mastermind": ("2", ENTER, "Erase"),
        "letters": ("3", "1", "Overall"),
        "records": ("", "4", "Reloads"),
        "trainer": ("", "5", "Mastery"),
        "simulator": ("", "6", "Run"),
        "help": ("", "?", "Close"),
    }

    def measure(before, key, text):
        with at_rest("cardtable", keys=before, CARDTABLE_HOME=home) as terminal:
            sent = terminal.send(key)
            return terminal.wait_for(text) - sent

    measures = (partial(measure, *way) for way in screens.values())
    bare, *ours = in_turns(partial(first_frame, "Blackjack", BARE), *measures, times=3)
    for name, seconds in zip(screens, ours, strict=True):
        row(name, seconds, bare)


def first_advice(home):
    heading("Launch to the first advice, beside a bare launch (median)")

    def measure(**environment):
        command = ("cardtable", "blackjack", "--shoe", "10S 10H 6D 8C")
        with Terminal(*command, CARDTABLE_HOME=home, **environment) as terminal:
            terminal.wait_for("Deal")
            terminal.send(ENTER)
            return terminal.wait_for("save half") - terminal.started

    home_with(home, dealer_ms=0, coach="always")
    bare, warm = in_turns(partial(first_frame, "Blackjack", BARE), measure, times=5)
    row("from the cache", warm, bare)
    row("compiling, once after an install", measure(NUMBA_CACHE_DIR=home / "cold"), bare)

    def after_betting(pause, **environment):
        command = ("cardtable", "blackjack", "--shoe", "10S 10H 6D 8C")
        with at_rest(*command, CARDTABLE_HOME=home, **environment) as terminal:
            time.sleep(pause)
            sent = terminal.send(ENTER)
            return terminal.wait_for("save half") - sent

    heading("The deal to the first advice, beside a bare launch")
    row("after a second of betting", *in_turns(partial(after_betting, 1), times=5), bare)
    row("after three, on a new install", after_betting(3, NUMBA_CACHE_DIR=home / "new"), bare)


def idle(home):
    heading("CPU time in an idle second")
    with at_rest("cardtable", "blackjack", CARDTABLE_HOME=home) as ours, at_rest(BARE) as bare:
        before = [terminal.cpu_seconds() for terminal in (ours, bare)]
        assert not ours.read(5), "an idle app wrote to the terminal"
        spent = [
            (one.cpu_seconds() - start) / 5 for one, start in zip((ours, bare), before, strict=True)
        ]
    row("at a table", *spent)


def memory(home):
    """At 60 frames a second this would take a quarter of an hour."""
    print("\nResident memory of the screen's process, coach on")
    home_with(home, dealer_ms=0)
    with (
        at_rest("cardtable", "blackjack", CARDTABLE_HOME=home, TEXTUAL_FPS=1000) as terminal,
        closing(Database(home / FILE)) as database,
    ):
        for rounds in (1000, 5000, 10_000):
            while database.rows("SELECT count(*) FROM results")[0][0] < rounds:
                terminal.send(next_key(home / FILE))
                terminal.read(5)
                terminal.wait_for_quiet(0.001)
            print(
                f"  after {rounds:>6,} rounds {terminal.resident_bytes() / 1e6:>8.1f} MB",
                flush=True,
            )


PARTS = (launch, keys, resize, opening, first_advice, idle, memory)

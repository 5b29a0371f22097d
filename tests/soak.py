"""Random keys, clicks and resizes at full speed, on the real app with its real workers. Linux only.

python -m tests.soak MINUTES
"""

import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cardtable.app.menu import ENTRIES
from cardtable.services.languages import LANGUAGES
from cardtable.services.translate import tr, use_language
from tests.app.test_random_input import CHARACTERS, PASTES, SIZES
from tests.terminal import DOWN, ENTER, LEFT, QUIT, RIGHT, UP, Terminal

ESCAPE = "\x1b[27u"  # A bare one would join the key after it.
KEYS = (
    *[ENTER] * 8,
    *(ESCAPE, UP, DOWN, LEFT, RIGHT, "\t", "\x7f", "\x1bOP", "\x1bOQ"),
    *(f"\x1b[{code}" for code in ("Z", "H", "F", "3~", "5~", "6~", "19~")),
    *(chr(ord(letter) - 96) for letter in "adeklnoprstwxyz"),
)
PASTED = "3\x1b[200~{}\x1b[201~"
WAYS_FURTHER_IN = (
    "3o",
    PASTED.format("Name,SID,HW 1,HW 2,Exam\nAda,007,9,8,95\nBo,008,7,,71\nCy,009,EX,10,88"),
    PASTED.format("Code,Course,Credits,Grade\nMA101,Algebra,4,A-\nPH101,Optics,3,B+"),
    f"8n{ENTER}",
)
EVENTS_A_VISIT = 150


def greeting(language):
    use_language(language)
    return tr("Pull up a chair.").encode()


MENUS = {language: greeting(language) for language in LANGUAGES}


def random_input(rng, size):
    roll = rng.random()
    if roll < 0.02:
        return f"\x1b[200~{rng.choice(PASTES)}\x1b[201~"
    if roll < 0.30:
        width, height = size
        x, y = rng.randint(1, width), rng.choice([max(height - 2, 1), rng.randint(1, height)])
        click = "\x1b[<35;{0}M\x1b[<0;{0}M\x1b[<0;{0}m"
        drag = "\x1b[<0;{0}M\x1b[<32;{1}M\x1b[<0;{1}m"
        way = rng.choice([*[click] * 4, drag, "\x1b[<64;{0}M", "\x1b[<65;{0}M"])
        return way.format(f"{x};{y}", f"{rng.randint(1, width)};{rng.randint(1, height)}")
    return rng.choice(KEYS if roll < 0.65 else CHARACTERS)


def visit(terminal, rng, tally):
    """From the menu into one of its entries, and back. False if a click has quit the app."""
    size = (80, 24)
    entry = str(rng.randint(1, len(ENTRIES))) + rng.choice("1234567")
    terminal.send(rng.choice([*[entry] * 8, *WAYS_FURTHER_IN]))
    terminal.wait_for_quiet(0.3)
    terminal.send(ENTER)
    for _ in range(EVENTS_A_VISIT):
        if rng.random() < 0.02:
            terminal.resize(size := rng.choice(SIZES))
        else:
            # With no slash to type, an export stays in the scratch folder.
            terminal.send(random_input(rng, size).replace("/", ""))
        tally["events"] += 1
        terminal.read(0.002)
    language = language_at_menu(terminal, rng)
    tally[f"visits in {language}" if language else "quits"] += 1
    return bool(language)


def until_at_rest(terminal, deadline):
    """Keys wait for the app to be idle, which it never is while resizes keep coming."""
    spent = -1
    while time.monotonic() < deadline and terminal.process.poll() is None:
        with suppress(OSError):
            before, spent = spent, terminal.cpu_seconds()
            if spent - before < 0.005:
                return
        pause = time.monotonic() + 0.1
        while time.monotonic() < pause:
            terminal.read(0.02)


def language_at_menu(terminal, rng):
    deadline = time.monotonic() + 60
    while terminal.process.poll() is None:
        assert time.monotonic() < deadline, terminal.latest.decode(errors="replace")
        terminal.resize((100, 30))
        terminal.send(ESCAPE * rng.randint(3, 6) + "d")  # The letter discards unsaved edits.
        until_at_rest(terminal, deadline)
        terminal.resize((80, 24))
        until_at_rest(terminal, deadline)
        for language, text in MENUS.items():
            if text in terminal.output and terminal.process.poll() is None:
                return language
    return None


def processes_of(terminal):
    """Each that it has started, whoever is the parent now."""
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, _, session, *_ = path.read_text().rpartition(")")[2].split()
            if int(session) == terminal.process.pid and state != "Z":
                yield path.parent.name


def soak(seconds, scratch):
    """The language is one of the settings that the random input changes."""
    # So deep that the file picker cannot climb out within a visit.
    (folder := scratch.joinpath(*"a" * (EVENTS_A_VISIT + 10))).mkdir(parents=True)
    rng, tally, deadline = Random(), Counter(), time.monotonic() + seconds
    marks = (f"Student {n},{rng.randint(0, 100)},{rng.choice('ABCDEF')}" for n in range(500))
    (folder / "class.csv").write_text("\n".join(["Name,Exam,Grade", *marks]))
    places = {"folder": folder, "HOME": folder, "CARDTABLE_HOME": scratch / "data"}
    while time.monotonic() < deadline:
        with Terminal("cardtable", "--lang", rng.choice(list(MENUS)), **places) as terminal:
            terminal.wait_for("cardtable")
            while time.monotonic() < deadline and visit(terminal, rng, tally):
                tally["most MB"] = max(tally["most MB"], terminal.resident_bytes() // 10**6)
            terminal.send(QUIT)
            terminal.wait_for_quiet(1)
            assert terminal.process.wait(30) == 0, terminal.latest.decode(errors="replace")
            assert not list(processes_of(terminal))
    return tally


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for name, count in sorted(soak(float(sys.argv[1]) * 60, Path(scratch)).items()):
            print(f"{name:<14}{count:>9,}")

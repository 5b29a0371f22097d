"""Each printing command as a whole process, beside a Python that does nothing."""

import shlex
from functools import partial

from tests.benchmark.report import heading, row
from tests.benchmark.timing import in_turns, whole_process

COMMANDS = (
    "--version",
    "deck",
    "replay --table casino --shoe AS,9H,KD,7C --moves bet=5",
    "records",
    "odds --table casino --hand 9,7 --up 10",
    "odds --table casino",
    "simulate --rounds 1000",
    "solve",
    "grades tests/cases/grades/retake.csv --json",
)


def commands(home):
    heading("Whole process, beside an idle Python (median)")

    def seconds(*arguments):
        return whole_process(*arguments, CARDTABLE_HOME=str(home))[0]

    measures = (partial(seconds, "-m", "cardtable", *shlex.split(c)) for c in COMMANDS)
    python, *ours = in_turns(partial(seconds, "-c", ""), *measures, times=5)
    for command, seconds in zip(COMMANDS, ours, strict=True):
        row(command[:40], seconds, python)


PARTS = (commands,)

"""Each printing command as a whole process, beside a Python that does nothing."""

import os
import shlex
import subprocess
import sys
import time
from functools import partial

from tests.benchmark.report import heading, row
from tests.benchmark.timing import in_turns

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


def whole_process(home, *arguments):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, *arguments],
        env=environment | {"CARDTABLE_HOME": str(home)},
        check=True,
        capture_output=True,
    )
    return time.perf_counter() - start


def commands(home):
    heading("Whole process, beside an idle Python (median)")
    measures = (partial(whole_process, home, "-m", "cardtable", *shlex.split(c)) for c in COMMANDS)
    python, *ours = in_turns(partial(whole_process, home, "-c", ""), *measures, times=5)
    for command, seconds in zip(COMMANDS, ours, strict=True):
        row(command[:40], seconds, python)


PARTS = (commands,)

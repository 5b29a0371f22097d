"""Reads the command line and runs one command."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from errno import EINVAL
from io import TextIOWrapper

from cardtable.engine.refusal import Refusal
from cardtable.services.languages import system_language
from cardtable.services.translate import printable, use_language
from cardtable.toolkit.commands import UsageError

MISTAKE, INTERRUPTED, READER_LEFT = 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    _spare_needless_work()
    try:
        try:
            return _explained(arguments)
        finally:  # Also after --help, which leaves by SystemExit.
            print(end="", flush=True)
            print(end="", flush=True, file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Windows reports a pipe that has closed as an invalid argument.
        is_einval = sys.platform == "win32" and error.errno == EINVAL and not error.filename
        reader_left = is_einval or isinstance(error, BrokenPipeError)
        if not reader_left:
            with suppress(OSError):
                _fail(str(error))
        # Python flushes once more on exit, which must not fail again.
        for stream in filter(None, (sys.stdout, sys.stderr)):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return READER_LEFT if reader_left else MISTAKE


def _spare_needless_work() -> None:
    # Imports make many objects and no garbage, and at the exit none is worth looking for.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start one for each core.


def _explained(arguments: Sequence[str] | None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        # On Windows a file or a pipe would get a code page, which has no minus sign.
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="replace")
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except UsageError as error:
        return _fail(str(error))
    except Refusal as refusal:
        from cardtable.app.refusals import explain

        return _fail(explain(refusal))


def _run(arguments: Sequence[str]) -> int:
    use_language(system_language())
    outcome = None
    if arguments:  # The menu does not wait for a parser.
        from cardtable.app.cli.arguments import parse
        from cardtable.app.cli.commands import COMMANDS

        options = parse(arguments)
        outcome = next((c.run(options) for c in COMMANDS if c.name == options.command), None)
    if isinstance(outcome, int):
        return outcome
    from cardtable.app.cli.launch import launch

    return launch(outcome)


def _fail(message: str) -> int:
    print(f"cardtable: {printable(message)}", file=sys.stderr)
    return MISTAKE

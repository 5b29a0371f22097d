"""Reads the command line and runs one command."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from cardtable.cli.arguments import UsageError, parse
from cardtable.engine.refusal import Refusal
from cardtable.locales.translate import printable

MISTAKE, INTERRUPTED, READER_LEFT = 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        if isinstance(sys.stdout, TextIOWrapper):
            # On Windows a file or a pipe would get a code page, which has no minus sign.
            encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
            sys.stdout.reconfigure(encoding=encoding, errors="replace")
        options = parse(arguments)
        status: int = import_module(f"cardtable.cli.{options.command or 'menu'}").run(options)
        print(end="", flush=True)
    except UsageError as error:
        return _fail(str(error))
    except Refusal as refusal:
        from cardtable.locales.refusals import explain

        return _fail(explain(refusal))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more on exit, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return READER_LEFT if isinstance(error, BrokenPipeError) else _fail(str(error))
    return status


def _fail(message: str) -> int:
    print(f"cardtable: {printable(message)}", file=sys.stderr)
    return MISTAKE

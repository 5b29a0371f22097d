"""`cardtable grades`"""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.engine.refusal import BadInput
from cardtable.services.translate import tr
from cardtable.toolkit.commands import Opening, UsageError

if TYPE_CHECKING:
    from cardtable.grades.analysis import Progress
    from cardtable.grades.importing.options import Options, Source
    from cardtable.grades.scales import Scale
    from cardtable.toolkit.app import BaseApp

QUICK_TO_CHECK = 1 << 20
"""Bytes. What is wrong with a larger file is told on screen, where reading it holds nothing up."""
_TERMINAL = "CONIN$" if os.name == "nt" else "/dev/tty"


def run(flags: Namespace) -> int | Opening:
    if flags.file is None:
        given = (name for name, value in vars(flags).items() if value not in (None, False))
        if flag := next((name for name in given if name not in ("command", "lang")), None):
            raise UsageError(tr("--{flag} needs a file.", flag=flag.replace("_", "-")))
        return _open_last_sheet
    if flags.export is None and (flags.format or flags.overwrite):
        flag = "format" if flags.format else "overwrite"
        raise UsageError(tr("--{flag} needs --{other}.", flag=flag, other="export"))
    # The readers are imported from here on, so that the way to a saved sheet pays for none.
    gc.disable()
    try:
        if flags.json or flags.summary or flags.export is not None:
            data = _read(flags.file)
            return _grade(flags, data) if _has_policy(flags, data) else _summarise(flags, data)
        return _open_on_screen(flags) if flags.policy is None else _open_graded(flags)
    finally:
        gc.freeze()
        gc.enable()


def _has_policy(flags: Namespace, data: bytes) -> bool:
    from cardtable.grades.gradebook.signs import may_be_gradebook

    if flags.policy is not None or flags.export is not None:
        return True
    if flags.column or not may_be_gradebook(data):
        return False
    from cardtable.grades.importing.gradebooks import read_export

    book = read_export(data, _options(flags))
    return bool(book and book.policy.category)


@contextmanager
def _progress_for(data: bytes) -> Iterator["Progress"]:
    from cardtable.grades.analysis import unheard
    from cardtable.services.progress import long_work

    with long_work() as show:
        yield show if len(data) > QUICK_TO_CHECK else unheard


def _grade(flags: Namespace, data: bytes) -> int:
    from cardtable.grades.cli.grading import load, output

    with _progress_for(data) as progress:
        text = output(flags, load(flags, data, _options(flags), progress), progress)
    print(text)
    return 0


def _summarise(flags: Namespace, data: bytes) -> int:
    from cardtable.grades.importing.report import report

    with _progress_for(data) as progress:
        figures = report(data, _options(flags), progress)
    if flags.json:
        import json

        print(json.dumps(figures.as_json()))
    else:
        from cardtable.grades.text.report import report_lines

        print("\n".join(report_lines(figures)))
    return 0


def _open_last_sheet(app: "BaseApp") -> None:
    from cardtable.grades.screens.routes import open_last_sheet

    open_last_sheet(app)


def _open_on_screen(flags: Namespace) -> Opening:
    from cardtable.grades.importing.opening import open_source
    from cardtable.grades.importing.reasons import HOPELESS

    options, data = _options(flags), _read(flags.file)
    if len(data) <= QUICK_TO_CHECK:
        try:
            open_source(data, options)
        except BadInput as problem:
            if problem.reason in HOPELESS:
                raise
    source: Source = data if flags.file == "-" else Path(flags.file).absolute()
    _take_keys_from_terminal(flags)

    def open_preview(app: "BaseApp") -> None:
        from cardtable.grades.screens.routes import open_file

        open_file(app, source, options)

    return open_preview


def _open_graded(flags: Namespace) -> Opening:
    from cardtable.grades.cli.grading import load

    data = _read(flags.file)
    with _progress_for(data) as progress:
        book = load(flags, data, _options(flags), progress)
    _take_keys_from_terminal(flags)

    def open_grid(app: "BaseApp") -> None:
        from cardtable.grades.screens.routes import open_gradebook

        name = tr("Standard input") if flags.file == "-" else Path(flags.file).stem
        open_gradebook(app, name, book)

    return open_grid


def _take_keys_from_terminal(flags: Namespace) -> None:
    """If the table came on standard input."""
    if flags.file == "-" and sys.stdout.isatty():
        with suppress(OSError), open(_TERMINAL, "rb") as terminal:  # noqa: PTH123
            os.dup2(terminal.fileno(), sys.stdin.fileno())


def _read(name: str) -> bytes:
    from cardtable.grades.importing.source import read_file, read_stream

    if name != "-":
        return read_file(Path(name))
    if sys.stdin is None:
        raise UsageError(tr("Standard input is closed."))
    return read_stream(sys.stdin.buffer)


def _options(flags: Namespace) -> "Options":
    from cardtable.grades.importing.guesses import Topic
    from cardtable.grades.importing.options import Options, overruled
    from cardtable.grades.numbers import parse_amount, parse_number
    from cardtable.grades.sheet import Attempts

    attempts = Attempts.EVERY if flags.every_attempt else flags.attempts
    options = Options(
        scale=None if flags.scale is None else _scale(flags.scale),
        attempts=attempts and Attempts(attempts),
        apart=tuple(flags.apart or ()),
        target=parse_number(flags.target) if flags.target else None,
        remaining=parse_amount(flags.remaining or "", may_be_zero=True),
    )
    for topic in Topic:
        given = getattr(flags, topic.replace("-", "_"))
        if given is not None and topic is not Topic.SCALE and (given or topic is not Topic.COLUMN):
            for value in given if topic is Topic.ROW else [given]:
                options = overruled(options, topic, value)
    return options


def _scale(name: str) -> "Scale":
    from cardtable.grades.scales import SCALES, TRIED_UNASKED

    if (built_in := SCALES.get(name.lower())) and built_in in TRIED_UNASKED:
        return built_in
    from cardtable.grades.saving.scales import OwnScales
    from cardtable.services.storage.database import Database, data_file

    with closing(Database(data_file(), read_only=True)) as database:
        # A scale may have been saved as Germany before there was one.
        saved = OwnScales(database)
        is_own = any(scale.name.lower() == name.lower() for scale in saved.all())
        return built_in if built_in and not is_own else saved.named(name)

"""What a command is. The names of commands and flags are a public contract.

Every launch imports each activity's list of commands, so a command imports its work as it runs.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cardtable.services.translate import tr

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from cardtable.toolkit.app import BaseApp

Opening = Callable[["BaseApp"], object]
"""Opens a screen, and imports it only then."""


class Destination(NamedTuple):
    """A screen that the command palette leads to."""

    title: str
    open: Opening


class UsageError(Exception):
    """A mistake on the command line, already in words."""


class Command(NamedTuple):
    name: str
    summary: str
    add_flags: Callable[["ArgumentParser"], None]
    run: Callable[["Namespace"], int | Opening]
    """Prints and returns the exit status, or asks for a screen."""


def json_flag(parser: "ArgumentParser") -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))

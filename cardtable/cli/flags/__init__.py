"""The commands and their flags, whose names are a public contract.

Every launch imports these modules, so they import nothing of the games. Only the command that is
named has its flags added to the parser.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from typing import NamedTuple

from cardtable.locales.translate import tr


class Command(NamedTuple):
    name: str
    """Also the module of `cli` whose `run` carries it out."""
    summary: str
    add_flags: Callable[[ArgumentParser], None]


def table_flags(parser: ArgumentParser, *, required: bool) -> None:
    parser.add_argument(
        "--table",
        metavar="NAME",
        required=required,
        help="casino, trondheim, twenty-one, pocketjack",
    )
    parser.add_argument(
        "--rule",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help=tr("change a rule, such as decks=2; may be repeated"),
    )


def json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))

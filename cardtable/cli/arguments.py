"""The parser of the command line."""

from argparse import ArgumentParser
from typing import NoReturn

from cardtable import __version__
from cardtable.cli.flags import blackjack, grades, mastermind
from cardtable.locales.translate import tr


class UsageError(Exception):
    """A mistake on the command line, already in words."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def build_parser() -> ArgumentParser:
    parser = _Parser(
        prog="cardtable",
        description=tr("Blackjack, Mastermind and grade statistics. No command opens the menu."),
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version", action="version", version=f"cardtable {__version__}", help=tr("the version")
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary, add_flags in (*blackjack.COMMANDS, *mastermind.COMMANDS, *grades.COMMANDS):
        text = tr(summary)
        add_flags(commands.add_parser(name, help=text, description=text, allow_abbrev=False))
    return parser

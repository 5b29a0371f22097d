"""The commands and their flags. These names are a public contract."""

from argparse import SUPPRESS, ArgumentParser
from typing import NoReturn

from cardtable import __version__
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
    for name, summary, add_flags in (
        ("blackjack", tr("sit down at a table"), _blackjack),
        ("mastermind", tr("break a code"), _mastermind),
        ("grades", tr("open the grade panel"), _grades),
        ("deck", tr("list the 52 cards"), _deck),
        ("replay", tr("play moves on a stacked shoe and print JSON Lines"), _replay),
        ("records", tr("print the saved totals"), _json_flag),
    ):
        add_flags(commands.add_parser(name, help=summary, description=summary, allow_abbrev=False))
    return parser


def _table_flags(parser: ArgumentParser, *, required: bool) -> None:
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


def _json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


def _blackjack(parser: ArgumentParser) -> None:
    _table_flags(parser, required=False)
    practice = parser.add_mutually_exclusive_group()
    practice.add_argument("--seed", type=int, metavar="N", help=tr("practise with this seed"))
    practice.add_argument("--shoe", metavar="CARDS", help=tr("practise with these cards, in order"))


def _mastermind(parser: ArgumentParser) -> None:
    parser.add_argument("--pegs", type=int, metavar="N", help="3 … 6")
    parser.add_argument("--colours", "--colors", type=int, metavar="N", help="2 … 10")
    parser.add_argument("--tries", type=int, metavar="N", help="1 … 20")
    parser.add_argument(
        "--no-repeats",
        dest="repeats",
        action="store_false",
        default=None,
        help=tr("no colour appears twice"),
    )
    practice = parser.add_mutually_exclusive_group()
    practice.add_argument("--seed", type=int, metavar="N", help=tr("practise with this seed"))
    practice.add_argument("--code", metavar="ABCD", help=tr("practise on this code"))


def _grades(parser: ArgumentParser) -> None:
    """It has no flags."""


def _deck(parser: ArgumentParser) -> None:
    parser.add_argument("--short", action="store_true", help=tr("short names, such as S14"))
    parser.add_argument("--shuffle", action="store_true", help=tr("in random order"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("the seed for --shuffle"))
    _json_flag(parser)


def _replay(parser: ArgumentParser) -> None:
    _table_flags(parser, required=True)
    parser.add_argument("--bank", metavar="N", help=tr("the bank to start with"))
    parser.add_argument("--shoe", metavar="CARDS", required=True, help="AS 10h TD S14 …")
    parser.add_argument("--moves", metavar="MOVES", required=True, help="bet=10 hit stand …")
    parser.add_argument("--json", action="store_true", help=SUPPRESS)

from argparse import ArgumentParser

from cardtable.cli.flags import Command
from cardtable.locales.translate import later, tr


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


COMMANDS = (Command("mastermind", later("break a code"), _mastermind),)

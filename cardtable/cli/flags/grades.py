from argparse import ArgumentParser

from cardtable.cli.flags import Command, json_flag
from cardtable.locales.translate import later, tr


def _grades(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help=tr("a table of marks; - is standard input"))
    json_flag(parser)
    add("--summary", action="store_true", help=tr("print the figures as text"))
    add("--column", metavar="NAME", help=tr("the column of marks, by title or number"))
    add("--credits", metavar="NAME", help=tr("the column of credits; empty for none"))
    add("--scale", metavar="NAME", help=tr("ordinal, norway, us, russia, china, or your own"))
    add("--maximum", metavar="N", help=tr("what the scores are out of"))
    add("--every-attempt", action="store_true", help=tr("count every attempt at a course"))
    add("--worksheet", metavar="NAME", help=tr("the sheet of a workbook"))
    add("--encoding", metavar="NAME", help=tr("such as utf-8, windows-1251 or gb18030"))
    add(
        "--separator",
        metavar="NAME",
        choices=("comma", "semicolon", "tab", "bar", "space", "none"),
        help="comma, semicolon, tab, bar, space, none",
    )
    add("--decimal", metavar="NAME", choices=("point", "comma"), help="point, comma")


COMMANDS = (Command("grades", later("open the grade panel, or summarise a file"), _grades),)

from argparse import ArgumentParser

from cardtable.cli.flags import Command
from cardtable.locales.translate import later


def _grades(parser: ArgumentParser) -> None:
    """It has no flags."""


COMMANDS = (Command("grades", later("open the grade panel"), _grades),)

"""`cardtable`, with no command."""

from argparse import Namespace

from cardtable.cli.launch import launch


def run(options: Namespace) -> int:
    return launch()

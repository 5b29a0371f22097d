"""`cardtable grades`"""

from argparse import Namespace

from cardtable.cli.launch import launch


def run(options: Namespace) -> int:
    return launch("grades.sheet_picker:open_last_sheet")

"""`cardtable grades`"""

from argparse import Namespace

from cardtable.cli.launch import launch


def run(options: Namespace) -> int:
    return launch(lambda app: app.routes.sheet())

"""Starts the full-screen app."""

import gc
import sys
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from cardtable.cli.arguments import UsageError
from cardtable.locales.translate import tr

if TYPE_CHECKING:
    from cardtable.ui.app import CardtableApp


def launch(opening: "Callable[[CardtableApp], None] | None" = None) -> int:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise UsageError(tr("This command opens a screen, so it needs a terminal."))
    # Imports make many objects and no garbage. Frozen, they cost later collections nothing.
    gc.disable()
    from cardtable.storage.database import Database, data_file
    from cardtable.ui.app import CardtableApp

    with closing(Database(data_file())) as database:
        app = CardtableApp(database, opening)
        gc.freeze()
        gc.enable()
        app.run()
    return app.return_code or 0

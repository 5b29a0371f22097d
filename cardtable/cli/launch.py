"""Starts the full-screen app."""

import gc
import sys
from contextlib import closing
from pkgutil import resolve_name

from cardtable.cli.arguments import UsageError
from cardtable.locales.translate import tr

_COLLECTION_THRESHOLDS = (20_000, 1, 1)
"""Fewer keys wait for a collection. Full ones come as often as ever, which keeps memory flat."""


def launch(opening: str | None = None, *arguments: object) -> int:
    """`opening` names a function under `ui` that takes the app and the arguments.

    It goes by name so that a mistake is reported before Textual has been imported.
    """
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise UsageError(tr("This command opens a screen, so it needs a terminal."))
    # Imports make many objects and no garbage. Frozen, they cost later collections nothing.
    gc.disable()
    from cardtable.storage.database import Database, data_file
    from cardtable.ui.app import CardtableApp

    open_page = resolve_name(f"cardtable.ui.{opening}") if opening else None
    with closing(Database(data_file())) as database:
        app = CardtableApp(database, open_page and (lambda app: open_page(app, *arguments)))
        gc.freeze()
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        gc.enable()
        app.run()
    return app.return_code or 0

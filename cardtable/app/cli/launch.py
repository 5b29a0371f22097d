"""Starts the full-screen app."""

import gc
import os
import sys
from contextlib import closing, suppress

from cardtable.services.translate import tr
from cardtable.toolkit.commands import Opening, UsageError

_COLLECTION_THRESHOLDS = (10_000, 4, 4)
"""Fewer keys wait for a collection, and none for long."""


def launch(opening: Opening | None) -> int:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise UsageError(tr("This command opens a screen, so it needs a terminal."))
    # A frame that follows another, such as the worker's answer, would wait up to 17 ms.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    # Imports make many objects and no garbage. Frozen, they cost later collections nothing.
    gc.disable()
    import asyncio

    from cardtable.app.app import CardtableApp
    from cardtable.app.cli.endings import ending_by
    from cardtable.services.storage.database import Database, data_file

    loop = asyncio.new_event_loop()

    def stop() -> None:
        with suppress(RuntimeError):  # The loop has closed already.
            loop.call_soon_threadsafe(lambda: app.exit())

    with ending_by(stop) as statuses, closing(Database(data_file())) as database:
        app = CardtableApp(database, opening)
        gc.freeze()
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        gc.enable()
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(app.run_async())
    return statuses[0] if statuses else app.return_code or 0

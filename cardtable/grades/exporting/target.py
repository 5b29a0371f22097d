"""Where an export may go: never over the file that its sheet came from."""

import os
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from cardtable.engine.refusal import BadInput
from cardtable.grades.importing.reasons import Reason
from cardtable.services.files import is_same_file, write_private
from cardtable.services.translate import without_controls

Sources = Sequence[bytes | None]
"""The paths of the files that a sheet came from. None is unknown, and an empty one is no file."""

_END_OF_NOTE = re.compile(rb'"release"+:"+[^"]+"+\}("| -->)\s*\Z')
_DEVICE = re.compile(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))")


def offered_name(title: str, suffix: str) -> str:
    """A name that no file in the current folder has, and that every system allows."""
    stem = _DEVICE.sub("_", re.sub(r'[\\/:*?"<>|~]', "-", without_controls(title)))
    names = (f"{stem}{f' ({n})' if n > 1 else ''}{suffix}" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def check_target(path: Path, sources: Sources) -> None:
    """Raises `BadInput` for a path that the sheet is not exported to, whatever the user answers."""
    if os.path.isdir(path):  # noqa: PTH112  (Path's raises on a name that is too long)
        raise BadInput(Reason.FOLDER, path=path)
    if not os.path.isfile(path):  # noqa: PTH113
        return
    for source in (noted and Path(os.fsdecode(noted)) for noted in sources if noted != b""):
        if source and is_same_file(path, source):
            raise BadInput(Reason.IS_THE_SOURCE)
        # A source that was never noted, or has been moved, could be any file but a recent export.
        if not (source and os.path.exists(source)) and not _is_recent_export(path):  # noqa: PTH110
            raise BadInput(Reason.MAY_BE_THE_SOURCE)


def write_export(path: Path, content: bytes, sources: Sources, *, overwrite: bool) -> None:
    """Every failure is a `BadInput`, and leaves what was there."""
    if overwrite:
        check_target(path, sources)
    try:
        write_private(path, content, overwrite=overwrite)
    except FileExistsError as error:
        raise BadInput(Reason.EXISTS, path=path) from error
    except IsADirectoryError as error:
        raise BadInput(Reason.FOLDER, path=path) from error
    except OSError as error:
        raise BadInput(Reason.UNWRITABLE, path=path, cause=error.strerror) from error


def _is_recent_export(path: Path) -> bool:
    """Releases that name themselves in an export also note each sheet's source."""
    try:
        with path.open("rb") as stream:
            stream.seek(max(0, path.stat().st_size - 100))
            return bool(_END_OF_NOTE.search(stream.read()))
    except OSError:
        return False

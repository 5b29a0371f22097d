"""Writing a pocket card."""

from pathlib import Path

from cardtable.blackjack.reasons import Reason
from cardtable.engine.refusal import BadInput
from cardtable.services.files import write_private


def write_card(path: Path, page: str, *, overwrite: bool) -> None:
    """Every failure is a `BadInput`, and leaves what was there."""
    try:
        write_private(path, page.encode(), overwrite=overwrite)
    except FileExistsError as error:
        raise BadInput(Reason.CARD_EXISTS, path=path) from error
    except OSError as error:
        raise BadInput(Reason.CARD_UNWRITABLE, path=path, cause=error.strerror) from error

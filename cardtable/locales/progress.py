"""How far long work has come, for the screen and the command line alike."""

from cardtable.locales.translate import percent

_WIDTH = 30


def progress_bar(share: float) -> str:
    return f"{'█' * round(share * _WIDTH):░<{_WIDTH}} {percent(share)}"

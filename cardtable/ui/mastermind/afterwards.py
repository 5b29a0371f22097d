"""What can be done with a finished game, on the board and in the records."""

from collections.abc import Iterator

from cardtable.locales.translate import tr
from cardtable.mastermind.state import Phase, View
from cardtable.storage.board_slots import Occasion
from cardtable.ui.controls import Control
from cardtable.ui.mastermind.review import ReviewPage
from cardtable.ui.mastermind.share import ShareDialog
from cardtable.ui.page import Page


def afterwards(page: Page, game: View, occasion: Occasion) -> Iterator[Control]:
    push, is_over = page.app.push_screen, game.phase in (Phase.WON, Phase.LOST)
    yield Control("r", tr("Review"), lambda: push(ReviewPage(game)), is_over, is_over)
    yield Control("s", tr("Share"), lambda: push(ShareDialog(game, occasion)), is_over, is_over)

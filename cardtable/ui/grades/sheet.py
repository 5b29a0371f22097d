"""What the two kinds of grade sheet share."""

from collections.abc import Iterator

from cardtable.grades.commands import Command, Redo, Undo
from cardtable.grades.engine import SheetModel
from cardtable.grades.sheet import Event, Sheet
from cardtable.grades.view import View
from cardtable.locales.translate import printable, tr
from cardtable.ui.controls import Control
from cardtable.ui.game_page import GamePage


class SheetPage(GamePage[Sheet, Command, Event, View]):
    def __init__(self, model: SheetModel, name: str) -> None:
        super().__init__(model)
        self.sheet_name = printable(name)

    def history_controls(self) -> Iterator[Control]:
        yield self.sends("ctrl+z", tr("Undo"), Undo())
        yield self.sends("ctrl+y", tr("Redo"), Redo())

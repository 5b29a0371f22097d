"""The way to each screen. Its imports are lazy, so that the menu pays for none of the games."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cardtable.storage.faults import StorageFault
from cardtable.ui.page import Page

if TYPE_CHECKING:
    from cardtable.blackjack.engine import TableModel
    from cardtable.mastermind.board import Board
    from cardtable.mastermind.engine import BoardModel
    from cardtable.ui.app import CardtableApp


class Routes:
    def __init__(self, app: "CardtableApp") -> None:
        self._app = app

    def start(self, opening: Callable[[], None] | None) -> None:
        """Open what the command line asked for, once it is settled whether play is saved."""
        app, menu = self._app, self._app.screen
        assert isinstance(menu, Page)

        def proceed() -> None:
            if opening:
                menu.respond(opening)

        def try_again() -> None:
            app.database.reopen()
            app.settings.reload()
            menu.load()
            self.start(opening)

        if fault := app.database.fault:
            from cardtable.ui.screens.fault import FaultDialog

            app.push_screen(FaultDialog(fault, try_again, proceed))
        else:
            proceed()

    def fault(self, fault: StorageFault, retry: Callable[[], None]) -> None:
        from cardtable.ui.screens.fault import FaultDialog

        def play_on() -> None:
            self._app.database.stop_saving(fault)
            retry()

        self._app.push_screen(FaultDialog(fault, retry, play_on))

    def help(self, page: Page) -> None:
        from cardtable.ui.screens.help import HelpDialog

        self._app.push_screen(HelpDialog(page))

    def tables(self) -> None:
        from cardtable.ui.screens.table_picker import TablePicker

        self._app.push_screen(TablePicker())

    def table(self, name: str | None = None, rule_changes: Sequence[str] = ()) -> None:
        """Without a name, the table used last."""
        from cardtable.blackjack.commands import ChangeRules
        from cardtable.blackjack.options import adjust
        from cardtable.blackjack.tables import FIRST_TABLE, TABLES
        from cardtable.storage.tables import open_table
        from cardtable.ui.screens.table import TablePage

        app = self._app
        rules = TABLES.get(name or app.settings.now.last_table or "", TABLES[FIRST_TABLE])
        model = open_table(app.database, rules).model(app.rng)
        if rule_changes:
            current = model.view.next_rules or model.view.rules
            model.dispatch(ChangeRules(adjust(current, rule_changes)))
        app.settings.change("last_table", rules.name)
        app.push_screen(TablePage(model))

    def practice_table(self, model: "TableModel") -> None:
        from cardtable.ui.screens.table import TablePage

        self._app.push_screen(TablePage(model, practice=True))

    def boards(self) -> None:
        from cardtable.ui.screens.board_picker import BoardPicker

        self._app.push_screen(BoardPicker())

    def board(self, board: "Board | None" = None) -> None:
        """Without a board, the game as it was left."""
        from cardtable.mastermind.commands import ChangeBoard, NewGame
        from cardtable.storage.boards import open_board
        from cardtable.ui.screens.mastermind import MastermindPage

        app = self._app
        model = open_board(app.database).model(app.rng)
        if board:
            model.dispatch(ChangeBoard(board))
        elif NewGame in model.legal:
            model.dispatch(NewGame())
        app.push_screen(MastermindPage(model))

    def practice_board(self, model: "BoardModel") -> None:
        from cardtable.ui.screens.mastermind import MastermindPage

        self._app.push_screen(MastermindPage(model, practice=True))

    def sheets(self) -> None:
        from cardtable.ui.screens.sheet_picker import SheetPicker

        self._app.push_screen(SheetPicker())

    def sheet(self, key: str | None = None) -> None:
        """Without a key, the sheet used last, over the list of them all."""
        from cardtable.storage.sheets import Sheets
        from cardtable.ui.screens.letters import LettersPage
        from cardtable.ui.screens.scores import ScoresPage
        from cardtable.ui.screens.sheet_picker import sheets_or_starters

        app = self._app
        shelf = Sheets(app.database)
        living = {sheet.key: sheet for sheet in sheets_or_starters(shelf) if not sheet.deleted}
        if key is None:
            last = app.settings.now.last_sheet
            key = last if last in living else next(iter(living), None)
            self.sheets()
        if key in living:
            sheet = living[key]
            model = shelf.open(sheet).model(app.rng)
            app.settings.change("last_sheet", key)
            page = LettersPage if sheet.standing.has_letters else ScoresPage
            app.push_screen(page(model, sheet.title))

    def records(self) -> None:
        from cardtable.ui.screens.records import RecordsPage

        self._app.push_screen(RecordsPage())

    def settings(self) -> None:
        from cardtable.ui.screens.settings import SettingsPage

        self._app.push_screen(SettingsPage())

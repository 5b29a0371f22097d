"""The first screen."""

from collections.abc import Iterator
from itertools import chain, repeat

from textual.app import ComposeResult

from cardtable.locales.translate import later, money, printable, tr
from cardtable.storage.board_slots import ORDINARY, board_standings, board_totals
from cardtable.storage.standings import SheetStanding, TableStanding, saved_games
from cardtable.ui.controls import Control
from cardtable.ui.list_page import ListPage
from cardtable.ui.widgets.bars import Heading
from cardtable.ui.widgets.canvas import clip
from cardtable.ui.widgets.choices import Entry
from cardtable.ui.widgets.logo import Logo

_ENTRIES = (
    (
        later("Blackjack"),
        later("Four tables, and a coach who knows the odds"),
        "blackjack.table_picker:TablePicker",
    ),
    (later("Mastermind"), later("Break the hidden code"), "mastermind.board_picker:BoardPicker"),
    (later("Grades"), later("Exact averages and statistics"), "grades.sheet_picker:SheetPicker"),
    (
        later("Records"),
        later("Your results, and a replay of every round"),
        "records.page:RecordsPage",
    ),
    (
        later("Trainer"),
        later("Drill blackjack strategy and card counting"),
        "trainer.picker:DrillPicker",
    ),
    (
        later("Simulator"),
        later("See what a strategy is worth in the long run"),
        "simulator.page:SimulatorPage",
    ),
    (later("Settings"), later("Language, look, sound and pace"), "screens.settings:SettingsPage"),
)


def table_status(standing: TableStanding) -> str:
    bank = tr("bank {amount}", amount=money(standing.bank, standing.currency))
    return f"{bank} · {tr('hand in play')}" if standing.in_play else bank


class Menu(ListPage):
    def __init__(self) -> None:
        super().__init__()
        self._logo = Logo()

    def body(self) -> ComposeResult:
        yield self._logo
        yield from super().body()

    def heading(self) -> Heading:
        return Heading("cardtable")

    def load(self) -> None:
        statuses = chain((self._table(), self._board(), self._sheet()), repeat(""))
        self.entries = tuple(
            Entry(tr(title), ([tr(about)],), status)
            if status
            else Entry(tr(title), (), about=tr(about))
            for (title, about, _), status in zip(_ENTRIES, statuses, strict=False)
        )

    def show_body(self) -> None:
        self._logo.show(tr("Pull up a chair."))
        super().show_body()

    def controls(self) -> Iterator[Control]:
        yield Control("enter", tr("Open"), self.open_entry)
        yield from self.moving_controls()

    def common_controls(self) -> Iterator[Control]:
        yield next(super().common_controls())
        yield Control("ctrl+q q", tr("Quit"), self.app.exit)

    def open_entry(self) -> None:
        self.cardtable.routes.open(_ENTRIES[self.cursor][-1])

    def help_text(self) -> list[str]:
        return [
            tr("Open an entry by its number, with the arrow keys and Enter, or with a click."),
            tr("On every screen, Esc goes back, ? or F1 opens the help, and Ctrl+Q quits."),
            tr("Every move is saved as you make it, so you can leave at any moment."),
        ]

    def _table(self) -> str:
        tables = saved_games(self.cardtable.database, TableStanding)
        table = tables.get(self.cardtable.settings.now.last_table or "")
        table = table or next(iter(tables.values()), None)
        return f"{tr(table.title)} · {table_status(table.standing)}" if table else tr("not started")

    def _board(self) -> str:
        database = self.cardtable.database
        game = board_standings(database).get(ORDINARY)
        if game and game.guesses:
            return tr("Try {number} of {tries}", number=game.guesses + 1, tries=game.tries)
        played, won = board_totals(database)
        return tr("won {won} of {played}", won=won, played=played) if played else tr("not started")

    def _sheet(self) -> str:
        sheets = saved_games(self.cardtable.database, SheetStanding)
        sheet = sheets.get(self.cardtable.settings.now.last_sheet or "")
        return (
            clip(printable(sheet.title), 36) if sheet and not sheet.deleted else tr("not started")
        )

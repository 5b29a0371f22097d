"""A counter's games, side by side."""

from collections.abc import Callable

from msgspec.structs import replace
from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.geometry import Size
from textual.widgets import Static

from cardtable.blackjack.saving.games import Compared, Game, Games
from cardtable.blackjack.screens.counting.upkeep import Upkeep
from cardtable.blackjack.screens.counting.workbench import WorkbenchScreen
from cardtable.blackjack.screens.table_count import chosen_system
from cardtable.blackjack.tables import FIRST_TABLE, TABLES
from cardtable.blackjack.text import games as words
from cardtable.blackjack.widgets.simulation_charts import Prospect, TripChart
from cardtable.blackjack.widgets.text_table import RowTable
from cardtable.services.translate import later, printable, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.canvas import clip
from cardtable.toolkit.dialogs import TextQuestion
from cardtable.toolkit.screen import BaseScreen

FIGURES_WIDTH = 42


class GamesScreen(BaseScreen[None]):
    BINDINGS = [
        Binding("enter", "open", later("Open")),
        Binding("enter", "first", later("Describe a game")),
        Binding("n", "new", later("New")),
        Binding("c", "copy", later("Copy")),
        Binding("r", "rename", later("Rename")),
        Binding("x,delete", "remove", later("Remove")),
        Binding("u,ctrl+z", "undo", later("Undo")),
    ]
    BUTTONS = ("open", "first", "new", "copy", "rename", "remove", "undo")
    AUTO_FOCUS = "RowTable"
    MIN_SIZE = Size(70, 23)

    def __init__(self) -> None:
        super().__init__()
        self._games, self._upkeep = Games(self.app.database), Upkeep(self, self.load)
        self._table, self._welcome = RowTable(word_columns=2), Static(id="welcome", markup=False)
        self._chart = TripChart()
        self._rows: list[Compared] = []
        self._removed: list[Game] = []

    def compose_body(self) -> ComposeResult:
        yield Center(self._table, self._welcome, classes="fill")
        yield Center(self._chart, classes="trip-chart")
        yield self._upkeep.bar

    def load(self, cursor_on: Game | None = None) -> None:
        cursor_on = cursor_on or (self._game if self._rows else None)
        self._rows = self._games.compared()
        self._fill_table()
        for place, row in enumerate(self._rows):
            if cursor_on and row.game.key == cursor_on.key:
                self._table.move_cursor(row=place)
        self._welcome.update("\n\n".join(self.help_text()[:2]))
        self._welcome.display, self._table.display = not self._rows, bool(self._rows)
        self.set_focus(self._table if self._rows else None)
        if lacking := next((row.game for row in self._rows if not row.figures), None):
            self._upkeep.catch_up(lacking)

    def update_body(self) -> None:
        self._upkeep.update_bar()
        self.set_class(not self._rows, "-empty")
        if self._rows:
            _, rules, figures = self._rows[self._table.cursor_row]
            self._chart.show(Prospect(figures, rules.bank))

    def on_resize(self, event: events.Resize) -> None:
        self._fill_table()

    def heading(self) -> Heading:
        return Heading(tr("Card counting"), (tr("your games"),))

    def prompt(self) -> str:
        if self._upkeep.is_busy or not self._rows:
            return self._upkeep.prompt
        game, rules, _ = self._rows[self._table.cursor_row]
        facts = [game.system.title, *words.rules_facts(rules)[1:], *words.ramp_facts(game, rules)]
        return " · ".join(facts)

    def help_text(self) -> list[str]:
        return [
            tr("Describe a game that you mean to play: its rules, its limits and your bank."),
            tr(
                "You get its indices and its best bets, drills for them, a table with a coach "
                "who counts, and the cost of your errors."
            ),
            tr(
                "The best game is first. SCORE compares games whatever their stakes, and the win "
                "per hour is at your own. To try another rule or system, change a copy."
            ),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("open", "new", "copy", "rename", "remove"):
            return bool(self._rows)
        return {"first": not self._rows, "undo": bool(self._removed)}.get(action, True)

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "new":
            self.action_new()
        return action == "new"

    def on_data_table_row_highlighted(self) -> None:
        self.update_view()

    def on_data_table_row_selected(self) -> None:
        self.attempt(self.action_open)

    def action_open(self) -> None:
        self._upkeep.stop()
        self.app.push_screen(WorkbenchScreen(self._game))

    def action_new(self) -> None:
        def add(name: str) -> Game:
            return self._games.add(name, TABLES[FIRST_TABLE], chosen_system(self))

        def describe(game: Game) -> None:
            self.load(game)
            self._upkeep.stop()
            self.app.push_screen(WorkbenchScreen(game, is_new=True))

        self._ask_name(tr("Describe a game"), add, describe)

    action_first = action_new

    def action_copy(self) -> None:
        game = self._game
        self._ask_name(tr("Copy"), lambda name: self._games.copy(game, name), self.load, game.name)

    def action_rename(self) -> None:
        def rename(name: str) -> Game:
            return self._games.save(replace(self._games.find(game.key) or game, name=name))

        game = self._game
        self._ask_name(tr("Rename"), rename, self.load, game.name)

    def action_remove(self) -> None:
        game = self._game
        self._games.remove(game)
        self._removed.append(game)
        self.load()
        self.say(tr("“{name}” is removed. Undo brings it back until you leave.", name=game.name))

    def action_undo(self) -> None:
        game = self._games.save(self._removed[-1])
        self._removed.pop()
        self.load(game)

    @property
    def _game(self) -> Game:
        return self._rows[self._table.cursor_row].game

    def _ask_name(
        self, title: str, save: Callable[[str], Game], then: Callable[[Game], None], name: str = ""
    ) -> None:
        question = tr("What do you call this game? The casino's name will do.")
        self.ask(TextQuestion(title, question, save, text=name), then)

    def _fill_table(self) -> None:
        room = min(self.app.size.width, 110) - FIGURES_WIDTH
        headings, *texts = words.comparison(self._rows)
        longest = max(cell_len(printable(name)) for name, *_ in (headings, *texts))
        for_name = min(longest, room // 3)
        self._table.show(
            [
                [
                    (clip(printable(name), for_name), "strong"),
                    (clip(rules, room - for_name), "quiet"),
                ]
                + [(figure, "") for figure in figures]
                for name, rules, *figures in texts
            ],
            headings,
        )

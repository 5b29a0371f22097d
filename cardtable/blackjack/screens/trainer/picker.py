"""Choosing a drill."""

from collections.abc import Callable
from functools import partial

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.saving.tables import saved_rules
from cardtable.blackjack.screens.chart import ChartScreen
from cardtable.blackjack.screens.trainer.count_drills import RunningCountScreen, TrueCountScreen
from cardtable.blackjack.screens.trainer.hand_drills import StrategyScreen
from cardtable.blackjack.screens.trainer.index_drill import IndexScreen
from cardtable.blackjack.text.tables import key_facts
from cardtable.services.translate import later, tr
from cardtable.toolkit.app import BaseApp
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.lists import Entry, ListScreen
from cardtable.toolkit.screen import BaseScreen

DRILLS: dict[str, Callable[[Rules], BaseScreen[None]]] = {
    later("Strategy"): StrategyScreen,
    later("Running count"): lambda rules: RunningCountScreen(),
    later("True count"): lambda rules: TrueCountScreen(),
    later("Index plays"): IndexScreen,
    later("Mastery"): partial(ChartScreen, in_trainer=True, show_mastery=True),
}


def open_drill(app: BaseApp, title: str) -> None:
    app.push_screen(DRILLS[title](saved_rules(app.database)))


class DrillPicker(ListScreen[None]):
    BUTTONS = ("open",)

    def load(self) -> None:
        abouts = (
            [tr("your casino's rules"), *key_facts(saved_rules(self.app.database))],
            [tr("count cards as they go by, in any of six systems")],
            [tr("divide by the decks that are left")],
            [tr("the counts at which a play changes, for those rules")],
            [tr("the chart, and how well you know each cell")],
        )
        self.entry_list.show(
            [Entry(tr(title), (about,)) for title, about in zip(DRILLS, abouts, strict=True)]
        )

    def heading(self) -> Heading:
        return Heading(tr("Trainer"), (tr("choose a drill"),))

    def action_open(self) -> None:
        open_drill(self.app, list(DRILLS)[self.cursor])

    def help_text(self) -> list[str]:
        return [
            tr(
                "Learn the strategy first: it removes most of the house's edge. "
                "Counting can turn the rest."
            ),
            tr("The settings can show the count at the table, or have it asked for now and then."),
        ]

"""Opening a saved table's chart, rules or review without sitting down."""

from collections.abc import Callable

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.saving.tables import open_table, saved_rules
from cardtable.blackjack.screens.password import Lock
from cardtable.toolkit.app import BaseApp
from cardtable.toolkit.screen import BaseScreen


def open_chart(app: BaseApp, rules: Rules) -> None:
    from cardtable.blackjack.screens.chart import ChartScreen

    _open_if_unlocked(app, rules, lambda: ChartScreen(saved_rules(app.database, rules)))


def open_review(app: BaseApp, rules: Rules) -> None:
    from cardtable.blackjack.screens.review import ReviewScreen

    _open_if_unlocked(app, rules, lambda: ReviewScreen(open_table(app.database, rules)))


def open_rules(app: BaseApp, rules: Rules, *, is_new: bool = False) -> None:
    from cardtable.blackjack.screens.rules_editor import RulesEditor

    app.push_screen(RulesEditor(open_table(app.database, rules).model(app.rng), is_new=is_new))


def _open_if_unlocked(app: BaseApp, rules: Rules, screen: Callable[[], BaseScreen[None]]) -> None:
    assert isinstance(app.screen, BaseScreen)
    Lock(app.screen, rules).open_then(lambda: app.push_screen(screen()))

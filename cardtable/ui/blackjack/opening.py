"""The ways to a table."""

from collections.abc import Sequence

from cardtable.blackjack.commands import ChangeRules
from cardtable.blackjack.engine import TableModel
from cardtable.blackjack.options import adjust
from cardtable.blackjack.tables import FIRST_TABLE, TABLES
from cardtable.storage.tables import open_table
from cardtable.ui.app import CardtableApp
from cardtable.ui.blackjack.table import TablePage


def sit_down(app: CardtableApp, name: str | None = None, rule_changes: Sequence[str] = ()) -> None:
    """Without a name, at the table used last."""
    rules = TABLES.get(name or app.settings.now.last_table or "", TABLES[FIRST_TABLE])
    journal = open_table(app.database, rules)
    model = journal.model(app.rng)
    if rule_changes:
        current = model.view.next_rules or model.view.rules
        model.dispatch(ChangeRules(adjust(current, rule_changes)))
    app.settings.change("last_table", rules.name)
    app.push_screen(TablePage(model, journal))


def practise(app: CardtableApp, model: TableModel) -> None:
    app.push_screen(TablePage(model))

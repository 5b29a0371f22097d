"""Saved blackjack tables."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from random import Random

from msgspec import Struct, json

from cardtable.blackjack import engine
from cardtable.blackjack.cards import Card, parse_card
from cardtable.blackjack.commands import ChangeRules, Command
from cardtable.blackjack.events import BetPlaced, Event, RoundSettled
from cardtable.blackjack.hand import Outcome
from cardtable.blackjack.options import adjust, with_choices
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.saving.standing import TableStanding
from cardtable.blackjack.state import State, new_table
from cardtable.blackjack.tables import FIRST_TABLE, TABLES
from cardtable.blackjack.view import View
from cardtable.services.storage.database import Database
from cardtable.services.storage.journal import Format, Journal
from cardtable.services.storage.results import Results

TableJournal = Journal[State, Command, Event, View]


class RoundResult(Struct, frozen=True):
    bet: int
    net: Decimal
    bank: Decimal
    outcomes: tuple[Outcome | None, ...]


@lru_cache(maxsize=64)
def _card(kind: type, name: object) -> Card:
    return parse_card(str(name))


def standing_of(state: State) -> TableStanding:
    return TableStanding(state.bank, state.rules.currency, not state.phase.between_rounds)


def _result(event: Event, state: State) -> RoundResult | None:
    if not isinstance(event, RoundSettled):
        return None
    outcomes = tuple(hand.outcome for hand in state.hands)
    return RoundResult(state.bet, event.net, event.bank, outcomes)


FORMAT: Format[State, Command, Event, View] = Format(
    engine,
    json.Decoder(State, dec_hook=_card),
    json.Decoder(list[Event], dec_hook=_card),
    standing_of,
    _result,
    opens_round=BetPlaced,
)


def open_table(database: Database, rules: Rules) -> TableJournal:
    """The saved table of that name, or a new one with these rules."""
    return Journal(database, FORMAT, rules.name, rules.title, new_table(rules))


def saved_rules(database: Database, rules: Rules = TABLES[FIRST_TABLE]) -> Rules:
    """Those of the table's next round."""
    return open_table(database, rules).state.coming_rules


def resume_table(
    database: Database, rules: Rules, rule_changes: Sequence[str], rng: Random
) -> tuple[TableJournal, engine.TableModel]:
    """A table keeps the player's choices, and takes every other rule from its definition."""
    journal = open_table(database, rules)
    model = journal.model(rng)
    saved = model.view.coming_rules
    if (wanted := adjust(with_choices(rules, saved), rule_changes)) != saved:
        model.dispatch(ChangeRules(wanted))
    return journal, model


def round_results(database: Database, table: TableJournal) -> Results[RoundResult]:
    return Results(database, table.game_id, json.Decoder(RoundResult).decode)

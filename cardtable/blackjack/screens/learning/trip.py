"""What a trip to a casino is likely to cost, and how much to bring."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from cardtable.blackjack import jobs
from cardtable.blackjack.learning.trip import CHANCES, Trip, TripOdds, parse_hours, parse_trip_bet
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.saving.tables import open_table, saved_rules
from cardtable.blackjack.screens.learning.card import ask_for_card
from cardtable.blackjack.screens.table_tools import open_rules
from cardtable.blackjack.tables import FIRST_TABLE, TABLES
from cardtable.blackjack.text.learning import trip_lines
from cardtable.blackjack.text.tables import key_facts
from cardtable.blackjack.widgets.trip_range import TripRange
from cardtable.services.translate import later, money, number, percent, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import AnswerT, TextQuestion
from cardtable.toolkit.form import Field, FormScreen

BETS = (5, 10, 15, 20, 25, 50, 100, 200, 500)
HOURS = (1, 2, 3, 4, 6, 8, 12, 20, 40)
_LINE_STYLES = ("bold", "", "bold $accent-text", "", "$quiet")
"""The loss and the money to bring stand out."""


class TripScreen(FormScreen[None]):
    BINDINGS = [
        Binding("c", "card", later("Pocket card")),
        Binding("e", "edit_rules", later("Your casino's rules")),
        Binding("t", "type_value", later("Type a value")),
    ]
    BUTTONS = ("card", "edit_rules", "type_value")

    def __init__(self) -> None:
        super().__init__()
        table = open_table(self.app.database, TABLES[FIRST_TABLE]).state
        self._rules, self._bet = table.coming_rules, table.bet
        self._hours, self._chance = 4.0, CHANCES[2]
        self._odds: dict[Rules, TripOdds] = {}
        self._range, self._findings = TripRange(), Static()

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield from (self._range, self._findings)

    def load(self) -> None:
        self._rules = rules = saved_rules(self.app.database)
        if rules not in self._odds:
            self.jobs.run(partial(jobs.trip_odds, rules), partial(self._odds.__setitem__, rules))

    def fields(self) -> Sequence[Field]:
        bets = {bet: money(bet, self._rules.currency) for bet in sorted({*BETS, self._bet})}
        hours = {each: number(Decimal(f"{each:g}")) for each in sorted({*HOURS, self._hours})}
        chances = {chance: percent(chance) for chance in CHANCES}
        return (
            Field(tr("Bet on each hand"), bets, self._bet, self._set_bet),
            Field(tr("Hours of play"), hours, self._hours, self._set_hours),
            Field(tr("Chance that the money lasts"), chances, self._chance, self._set_chance),
        )

    def update_body(self) -> None:
        super().update_body()
        odds = self._odds.get(self._rules)
        trip = Trip(odds, self._bet, self._hours, self._chance) if odds else None
        self._range.visible = bool(trip)
        if trip:
            self._range.show(trip)
        lines = trip_lines(trip, self._rules) if trip else ()
        text = Content("\n").join(map(Content.styled, lines, _LINE_STYLES))
        if text != self._findings.content:
            self._findings.update(text)

    def heading(self) -> Heading:
        return Heading(tr("Your trip"), tuple(key_facts(self._rules)))

    def prompt(self) -> str:
        is_known = self._rules in self._odds
        return "" if is_known else tr("Working it out. The very first time takes a while.")

    def help_text(self) -> list[str]:
        return [
            tr(
                "The picture shows how trips end: the higher a column, the more trips end there. "
                "Luck decides far more of one trip than the house's edge does."
            ),
            tr(
                "The money to bring is more than the average loss, because it must see you through "
                "the worst stretch. Bring only what you can afford to lose."
            ),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "type_value" or self.cursor < 2 or None

    def action_type_value(self) -> None:
        if self.cursor:
            self._ask_for(tr("How many hours will you play in all?"), parse_hours, self._set_hours)
        else:
            self._ask_for(tr("Type an amount."), parse_trip_bet, self._set_bet)

    def action_card(self) -> None:
        ask_for_card(self, self._rules)

    def action_edit_rules(self) -> None:
        open_rules(self.app, TABLES[FIRST_TABLE])

    def _ask_for(
        self, question: str, parse: Callable[[str], AnswerT], then: Callable[[AnswerT], None]
    ) -> None:
        self.ask(TextQuestion(self.fields()[self.cursor].label, question, parse), then)

    def _set_bet(self, bet: int) -> None:
        self._bet = bet

    def _set_hours(self, hours: float) -> None:
        self._hours = hours

    def _set_chance(self, chance: float) -> None:
        self._chance = chance

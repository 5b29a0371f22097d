"""A game's ramp, and what it wins."""

from collections.abc import Callable

from msgspec.structs import replace
from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Horizontal
from textual.geometry import Size

from cardtable.blackjack.commands import ChangeRules
from cardtable.blackjack.options import changed
from cardtable.blackjack.saving.games import USUAL_SPREAD, Game
from cardtable.blackjack.saving.tables import open_table
from cardtable.blackjack.screens.counting.editor import GameEditor
from cardtable.blackjack.simulation.goal import BestRamp, parse_risk
from cardtable.blackjack.simulation.plan import parse_bank, parse_number
from cardtable.blackjack.simulation.ramp import Step, parse_ramp, ramp_text, unit_of
from cardtable.blackjack.text import ramps as words
from cardtable.blackjack.text.simulation import bank_label, count_name, doubt, ramp_steps
from cardtable.blackjack.text.tables import shorthand
from cardtable.blackjack.widgets.simulation_charts import Prospect, TripChart
from cardtable.blackjack.widgets.simulation_figures import CountResults, Outlook
from cardtable.blackjack.widgets.text_table import Cell, TextTable
from cardtable.services.translate import later, sentences, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import TextQuestion

STEPS_IN_A_ROW = 9
USUAL_RISK = 0.05


class RampScreen(GameEditor):
    BINDINGS = [
        Binding("s", "spread", later("Spread")),
        Binding("r", "risk", later("Risk")),
        Binding("b", "bank", later("Bank")),
        Binding("t", "type_ramp", later("Type a ramp")),
        Binding("m", "toggle_rounds", later("More rounds")),
        Binding("h", "per_hour", later("Rounds per hour")),
    ]
    BUTTONS = ("spread", "risk", "bank", "type_ramp", "toggle_rounds", "undo")
    AUTO_FOCUS = "#ramp-steps TextTable"
    MIN_SIZE = Size(78, 23)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._steps, self._figures = TextTable(word_columns=1), TextTable(word_columns=1)
        self._steps.can_focus = True  # A long ramp scrolls.
        self._counts, self._chart = CountResults(classes="fill"), TripChart()

    def compose_body(self) -> ComposeResult:
        yield Center(self._steps, id="ramp-steps")
        yield Horizontal(self._figures, self._counts, id="ramp-figures")
        yield Center(self._chart, classes="trip-chart")
        yield self.upkeep.bar

    def load(self) -> None:
        super().load()
        game, rules = self.game, self.rules
        self._steps.show([] if game.lacks_ramp(rules) else self._step_rows())
        figures = game.figures_at(rules)
        lines = words.summary(figures, rules.bank, game.per_hour) if figures else []
        self._figures.show(
            [
                [(name, "quiet"), (value, "accent" if big else "strong")]
                for name, value, big in lines
            ]
        )
        columns = [line.label for line in lines], [line.value for line in lines]
        self._figures.styles.min_width = 1 + sum(max(map(cell_len, c), default=0) for c in columns)
        if game.measured:
            report = game.measured.report if figures else None
            self._counts.show(Outlook(report, game.measured.plan, rules.bank))
        self._counts.visible = bool(figures)
        self._chart.show(Prospect(figures, rules.bank))
        self.upkeep.catch_up(game)

    def update_body(self) -> None:
        self.upkeep.update_bar()

    def heading(self) -> Heading:
        facts = (self.game.name, self.game.system.title, shorthand(self.rules))
        return Heading(tr("Bet ramp"), facts)

    def prompt(self) -> str:
        game, last = self.game, self.game.measured
        if not (last and (figures := game.figures_at(self.rules))):
            return self.upkeep.prompt
        if not (goal := game.goal(self.rules)):
            return sentences(tr("Your own ramp."), doubt(figures))
        best = BestRamp(
            goal=goal, ramp=game.ramp, meets_goal=last.meets_goal, report=last.report, seconds=0
        )
        return sentences(*words.verdict(best, self.rules))

    def help_text(self) -> list[str]:
        return [
            tr(
                "A ramp is the bet at each count. Give a spread to get the highest SCORE, or a "
                "risk to win the most that your bank allows. It follows the rules."
            ),
            tr("The figures come from fresh rounds, and ± is one standard error."),
            tr("“More rounds” takes ten times as long, and cuts the errors to a third."),
            tr(
                "After N0 rounds you expect to be one standard deviation ahead. "
                "SCORE is a million divided by N0, so higher is better."
            ),
            tr("The risk of ruin is the chance of ever losing the bank, if the bets never change."),
        ]

    def label_for(self, binding: Binding) -> str:
        if binding.action == "toggle_rounds" and self.game.is_thorough:
            return tr("Fewer rounds")
        return bank_label() if binding.action == "bank" else super().label_for(binding)

    def action_spread(self) -> None:
        def read(text: str) -> Game:
            spread = parse_number(text, tr("The answer"))
            return replace(self.game, spread=spread, risk=None, measured=None)

        question = tr(
            "How many times the minimum of {least} may your greatest bet be?",
            least=self.rules.minimum,
        )
        self._ask(tr("Spread"), question, read, self.game.spread or USUAL_SPREAD)

    def action_risk(self) -> None:
        def read(text: str) -> Game:
            return replace(self.game, spread=None, risk=parse_risk(text), measured=None)

        question = tr(
            "What chance of ever losing your bank of {bank} will you accept?", bank=self.rules.bank
        )
        self._ask(tr("Risk"), question, read, words.risk_text(self.game.risk or USUAL_RISK))

    def action_bank(self) -> None:
        def accept(text: str) -> None:
            table = open_table(self.app.database, self.game.table).model(self.app.rng)
            table.dispatch(ChangeRules(changed(self.rules, bank=parse_bank(text))))

        question = tr("How much money have you set aside for this game?")
        self.app.push_screen(
            TextQuestion(bank_label(), question, accept, text=str(self.rules.bank))
        )

    def action_type_ramp(self) -> None:
        def read(text: str) -> Game:
            ramp = parse_ramp(text)
            replace(self.game.plan(self.rules, 1, 0), ramp=ramp)  # It refuses too high a bet.
            in_money = tuple(Step(bet * unit_of(ramp, self.rules), start) for bet, start in ramp)
            return replace(self.game, ramp=in_money, spread=None, risk=None)

        question = tr(
            "The bets as the count rises, in money or in minimum bets. 1,2,4 bets 1 up to +1, "
            "2 at +2 and 4 from +3. A bet may name its count: 1,4@2,8@5."
        )
        self._ask(tr("Bet ramp"), question, read, ramp_text(self.game.ramp_at(self.rules)))

    def action_toggle_rounds(self) -> None:
        self.change(replace(self.game, is_thorough=not self.game.is_thorough, measured=None))

    def action_per_hour(self) -> None:
        def read(text: str) -> Game:
            return replace(self.game, per_hour=parse_number(text, tr("The answer")))

        question = tr("A full table deals about 60 rounds an hour, and a lone player gets 200.")
        self._ask(tr("Rounds per hour"), question, read, self.game.per_hour)

    def _ask(self, title: str, question: str, read: Callable[[str], Game], now: object) -> None:
        self.ask(TextQuestion(title, question, read, text=str(now)), self.change)

    def _step_rows(self) -> list[list[Cell]]:
        steps = ramp_steps(self.game.ramp_at(self.rules))
        across = min(len(steps), STEPS_IN_A_ROW)
        rows: list[list[Cell]] = []
        for first in range(0, len(steps), across):
            shown = [*steps[first:], *[("", "")] * across][:across]
            rows += [
                [(count_name(self.game.system), "quiet"), *((f" {c}", "") for c, _ in shown)],
                [(tr("Bet"), "quiet"), *((bet, "accent") for _, bet in shown)],
            ]
        return rows

"""A run, as it goes and when it is done."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Horizontal, Vertical
from textual.geometry import Size
from textual.widgets import ProgressBar

from cardtable.blackjack import jobs
from cardtable.blackjack.screens.simulator.setup import BANKS, Setup, stepped
from cardtable.blackjack.simulation.plan import SEEDS
from cardtable.blackjack.simulation.report import Report
from cardtable.blackjack.text import simulation as words
from cardtable.blackjack.text.tables import rule_lines, shorthand
from cardtable.blackjack.widgets.simulation_charts import Prospect, TripChart
from cardtable.blackjack.widgets.simulation_figures import (
    ROWS_FOR_BOTH,
    CountResults,
    Estimate,
    Outlook,
)
from cardtable.services.translate import later, percent, tr
from cardtable.services.worker.client import Job
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.canvas import clip
from cardtable.toolkit.screen import BaseScreen

BAR_ROWS = 8
"""What the title, the status line, the buttons, the footer and the panel's padding take."""


class ResultsScreen(BaseScreen[None]):
    BINDINGS = [
        Binding("s", "stop", later("Stop")),
        Binding("enter", "run", later("Run again")),
        Binding("c", "toggle_counts", later("By count")),
        Binding("b", "next_bank", later("Bank")),
        Binding("t", "next_trip", later("Trip")),
        Binding("up", "step_bank(1)", later("Larger bank"), show=False),
        Binding("down", "step_bank(-1)", later("Smaller bank"), show=False),
    ]
    BUTTONS = ("stop", "run", "toggle_counts", "next_bank", "next_trip")
    MIN_SIZE = Size(78, 23)

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup, self._plan = setup, setup.plan()
        self._estimate, self._chart = Estimate(classes="fill"), TripChart(classes="fill")
        self._counts = CountResults(classes="fill")
        self._bar = ProgressBar(total=1, show_eta=False, show_percentage=False)
        self._job: Job | None = None
        self._report: Report | None = None
        self._prefers_counts = False

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._estimate, Vertical(self._chart, self._counts, classes="panel half"))
        yield Center(self._bar, id="run-progress")

    def on_mount(self) -> None:
        self.action_run()

    def heading(self) -> Heading:
        seed = (tr("Seed"), clip(str(self._plan.seed), 12))
        facts = (tr(self._plan.rules.title), *words.plan_facts(self._plan))
        return Heading(tr("Simulator"), facts, (seed,))

    def update_body(self) -> None:
        plan, report = self._plan, self._report
        outlook = Outlook(report, plan, self._setup.bank)
        self._counts.display = bool(plan.system) and (self._is_tall or self._prefers_counts)
        self._chart.display = self._is_tall or not self._counts.display
        self._estimate.show(outlook)
        self._chart.show(
            Prospect(report.figures if report else None, outlook.bank, self._setup.trip)
        )
        self._counts.show(outlook)
        self.set_class(not self._is_playing, "-finished")
        self._bar.update(progress=self._share)

    def prompt(self) -> str:
        plan, report = self._plan, self._report
        if self._is_playing:
            return percent(self._share) if report else tr("Working out the chart for these rules")
        if not report or self._share < 1:
            return tr("Stopped at {share} of the rounds.", share=percent(self._share))
        warning = words.doubt(report.figures) or words.trip_warning(report, self._setup.trip)
        return warning or (words.ramp_line(plan.system, plan.ramp) if plan.system else "")

    def help_text(self) -> list[str]:
        rules = self._plan.rules
        return [
            f"{shorthand(rules)}: {' · '.join(rule_lines(rules))}",
            tr(
                "The edge is a share of the opening bets, and ± is one standard error. Each bar "
                "reaches two either way, and 19 in 20 such bars hold the true edge."
            ),
            tr(
                "The standard deviation is that of one round, in units. "
                "A round that you sit out still counts, as a bet of 0."
            ),
            tr(
                "After N0 rounds you expect to be one standard deviation ahead. "
                "SCORE is a million divided by N0, so higher is better."
            ),
            tr(
                "The risk of ruin is the chance of ever losing the whole bank. Without an edge, "
                "that is only a matter of time. Its range is for an edge two standard errors "
                "higher or lower."
            ),
            tr(
                "The chart shows where the bank is likely to be as the trip goes on. "
                "With a ramp, it holds from about 1,000 rounds."
            ),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return {
            "stop": self._is_playing or None,
            "run": not self._is_playing or None,
            "toggle_counts": bool(self._plan.system) and not self._is_tall,
        }.get(action, True)

    def label_for(self, binding: Binding) -> str:
        if binding.action == "toggle_counts" and self._prefers_counts:
            return tr("Bank chart")
        return words.bank_label() if binding.action == "next_bank" else super().label_for(binding)

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "run":
            self.complain(tr("Stop this run first."))
        elif action == "stop":
            self.complain(tr("The run has ended."))
        elif self._plan.system:
            self.complain(tr("Both are shown already."))
        else:
            self.complain(tr("Choose a counting system first."))
        return True

    def action_run(self) -> None:
        self._plan, self._report = self._setup.plan(self.app.rng.randrange(SEEDS)), None
        self._job = self.jobs.follow(partial(jobs.simulate, self._plan), self._keep, self._keep)

    def action_stop(self) -> None:
        self.jobs.cancel()

    def action_toggle_counts(self) -> None:
        self._prefers_counts = not self._prefers_counts

    def action_step_bank(self, by: int = 1) -> None:
        self._setup.bank = stepped(self._setup.bank, BANKS, by)

    action_next_bank = action_step_bank

    def action_next_trip(self) -> None:
        self._setup.trip = stepped(self._setup.trip, self._setup.trips, 1)

    @property
    def _is_playing(self) -> bool:
        return self._job is not None and self._job.pending

    @property
    def _is_tall(self) -> bool:
        return self.app.size.height - BAR_ROWS >= ROWS_FOR_BOTH

    @property
    def _share(self) -> float:
        return self._report.figures.rounds / self._plan.rounds if self._report else 0

    def _keep(self, report: Report | None) -> None:
        self._report = report

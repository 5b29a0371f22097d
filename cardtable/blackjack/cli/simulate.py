"""`cardtable simulate`"""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from random import randrange

from rich.cells import cell_len

from cardtable.blackjack.counting import parse_system
from cardtable.blackjack.options import adjust
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.simulation.bank import risk_of_ruin, risk_of_ruin_range
from cardtable.blackjack.simulation.plan import (
    SEEDS,
    Plan,
    parse_bank,
    parse_number,
    parse_rounds,
    starting_bank,
)
from cardtable.blackjack.simulation.ramp import FLAT, Ramp, parse_ramp
from cardtable.blackjack.simulation.report import AtCount, Band, Figures, Report
from cardtable.blackjack.tables import FIRST_TABLE, table_named
from cardtable.blackjack.text import simulation as words
from cardtable.blackjack.text.tables import rule_lines
from cardtable.services.progress import long_work
from cardtable.services.translate import fixed, tr

COUNT_ROWS = 24


def rules_from(options: Namespace) -> Rules:
    return adjust(
        table_named(FIRST_TABLE if options.table is None else options.table), options.rule
    )


def plan_from(options: Namespace, rules: Rules, rounds: int, ramp: Ramp = FLAT) -> Plan:
    return Plan(
        rules=rules,
        rounds=rounds,
        seed=randrange(SEEDS) if options.seed is None else options.seed,
        system=None if options.count is None else parse_system(options.count),
        ramp=ramp,
        indices=options.indices,
        top=None if options.top is None else parse_number(options.top, "--top"),
        threads=options.threads,
    )


def run(options: Namespace) -> int:
    ramp = FLAT if options.ramp is None else parse_ramp(options.ramp)
    plan = plan_from(options, rules_from(options), parse_rounds(options.rounds), ramp)
    bank = (
        starting_bank(plan.rules, plan.ramp) if options.bank is None else parse_bank(options.bank)
    )
    with long_work() as show:
        show(0)
        # Only now, so that a mistake is answered without waiting for Numba.
        from cardtable.blackjack.simulation.run import measure

        report = measure(plan, show)
    if options.json:
        print(json.dumps(as_json(plan, report, bank)))
    else:
        print(*_as_text(plan, report, bank), sep="\n")
    return 0


def as_json(plan: Plan, report: Report, bank: int) -> dict[str, object]:
    figures = report.figures
    return _edge(figures) | {
        "stdev": figures.stdev,
        "per_100_rounds": 100 * figures.mean,
        "per_100_rounds_error": 100 * figures.mean_error,
        "rounds_played": figures.played,
        "average_bet": figures.average_bet,
        "n0": figures.n0,
        "score": figures.score,
        "bank": bank,
        "risk_of_ruin": risk_of_ruin(figures, bank),
        "risk_of_ruin_range": risk_of_ruin_range(figures, bank),
        "by_count": list(map(_at_count, report.by_count)) if plan.system else [],
        "seed": plan.seed,
        "seconds": report.seconds,
    }


def _at_count(at: AtCount) -> dict[str, object]:
    return {"count": at.count, "bet": at.bet} | _edge(Band.of([at]).figures)


def _edge(figures: Figures) -> dict[str, object]:
    return {
        "rounds": figures.rounds,
        "house_edge_pct": 0 - 100 * figures.edge,
        "standard_error_pct": 100 * figures.error,
    }


def _as_text(plan: Plan, report: Report, bank: int) -> Iterator[str]:
    yield from heading(plan)
    if plan.system:
        yield words.ramp_line(plan.system, plan.ramp)
    yield from filter(None, [words.doubt(report.figures)])
    yield from tables(plan, report, words.summary(report.figures, bank), report.seconds)


def heading(plan: Plan) -> Iterator[str]:
    yield from rule_lines(plan.rules)
    yield " · ".join(words.plan_facts(plan))


def tables(plan: Plan, report: Report, figures: list[words.Line], seconds: float) -> Iterator[str]:
    about = [(tr("Seed"), str(plan.seed)), (tr("Seconds"), fixed(seconds, 2))]
    yield ""
    yield from aligned([(line.label, line.value) for line in figures] + about)
    yield tr("± is one standard error. The risk's range allows for two, either way.")
    if plan.system:
        yield from ("", words.count_caption(plan.system))
        yield from aligned(words.count_table(report.bands(COUNT_ROWS)))


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True)]
        yield (
            row[0] + gaps[0] + "".join(f"  {g}{t}" for g, t in zip(gaps[1:], row[1:], strict=True))
        )

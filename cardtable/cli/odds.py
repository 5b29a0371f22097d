"""`cardtable odds`"""

import json
from argparse import Namespace
from collections.abc import Iterator
from time import perf_counter

from msgspec.structs import replace

from cardtable.blackjack.cards import Counts
from cardtable.blackjack.odds.described import described_shoe, described_situation
from cardtable.blackjack.odds.types import (
    UP_CARDS,
    Advice,
    Analysis,
    Choice,
    Section,
    Situation,
    choices_in,
    row_label,
)
from cardtable.blackjack.options import adjust
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.tables import table_named
from cardtable.cli.progress import long_work
from cardtable.locales.tables import key_facts
from cardtable.locales.translate import fixed, later, percent, tr

_CHOICES = {
    Choice.STAND: later("Stand"),
    Choice.HIT: later("Hit"),
    Choice.DOUBLE: later("Double"),
    Choice.SPLIT: later("Split"),
    Choice.SURRENDER: later("Surrender"),
    Choice.ACE_HIGH: later("Ace as 11"),
    Choice.ACE_LOW: later("Ace as 1"),
}
_SECTIONS = {
    Section.HARD: later("Hard totals"),
    Section.SOFT: later("Soft totals"),
    Section.PAIR: later("Pairs"),
}
_APPROXIMATE = later("These figures are approximate: a split could empty the shoe.")


def run(options: Namespace) -> int:
    rules = adjust(table_named(options.table), options.rule)
    if options.hand is None and options.up is None and not (options.draws or options.ace):
        report, lines = _chart(rules, described_shoe(rules, options.removed))
    else:
        hand, up = options.hand or "", options.up or ""
        report, lines = _decision(
            described_situation(rules, hand, up, options.removed, options.draws, options.ace)
        )
    print(json.dumps(report) if options.json else "\n".join(lines))
    return 0


def _decision(situation: Situation) -> tuple[dict[str, object], Iterator[str]]:
    with long_work():
        # Imported late, so that a mistake is refused without waiting for the kernels.
        from cardtable.blackjack.odds.analysis import advise

        started = perf_counter()
        advice, insurance = advise(situation), None
        opening = len(situation.hand.cards) == 2
        if situation.rules.insurance and situation.dealer[0].is_ace and opening:
            offer = replace(situation, legal=frozenset({Choice.INSURE, Choice.DECLINE}))
            insurance = advise(offer).values[Choice.INSURE]
        seconds = perf_counter() - started
    report: dict[str, object] = {
        "ev": advice.values,
        "best": advice.best,
        "book": advice.book,
        "bust_chance": advice.bust_chance,
        "insurance": insurance,
        "approximate": advice.approximate,
        "seconds": seconds,
    }
    return report, _decision_lines(advice, insurance)


def _decision_lines(advice: Advice, insurance: float | None) -> Iterator[str]:
    yield tr("What each move wins on average, per initial bet:")
    for choice in sorted(advice.values, key=lambda c: (c != advice.best, -advice.values[c])):
        value = fixed(advice.values[choice], 6, signed=True)
        yield f"{value:>11}  {tr(_CHOICES[choice])}"
    yield tr("Best: {move}", move=tr(_CHOICES[advice.best]))
    if advice.book != advice.best:
        yield tr("By the book: {move}", move=tr(_CHOICES[advice.book]))
    if advice.bust_chance is not None:
        yield tr("Chance of busting on a hit: {chance}", chance=percent(advice.bust_chance, 1))
    if insurance is not None:
        yield tr("Insurance, before that: {value}", value=fixed(insurance, 6, signed=True))
    if advice.approximate:
        yield tr(_APPROXIMATE)


def _chart(rules: Rules, shoe: Counts) -> tuple[dict[str, object], Iterator[str]]:
    with long_work() as progress:
        from cardtable.blackjack.odds.analysis import analyse

        started = perf_counter()
        analysis = analyse(rules, shoe, progress)
        seconds = perf_counter() - started
    report: dict[str, object] = {
        "house_edge_pct": analysis.house_edge_pct,
        "chart": analysis.chart.codes(),
        "approximate": analysis.approximate,
        "seconds": seconds,
    }
    return report, _chart_lines(rules, analysis)


def _chart_lines(rules: Rules, analysis: Analysis) -> Iterator[str]:
    yield " · ".join([tr(rules.title), *key_facts(rules)])
    edge = percent(analysis.house_edge_pct / 100, 4)
    if analysis.house_edge_pct < 0:
        yield tr("House edge: {edge}, which favours you", edge=edge)
    else:
        yield tr("House edge: {edge}", edge=edge)
    codes = set()
    for section, rows in analysis.chart.sections.items():
        yield f"\n{tr(_SECTIONS[section])}"
        yield _chart_row("", [row_label(Section.PAIR, up) for up in UP_CARDS])
        for row, cells in rows.items():
            yield _chart_row(row_label(section, row), [cell.code for cell in cells])
            codes |= {cell.code for cell in cells if cell.values}
    yield "\n" + tr("Each column is an up card of the dealer's.")
    for code in sorted(codes):
        first, *second = (tr(_CHOICES[choice]) for choice in choices_in(code))
        meaning = tr("{move}, else {other}", move=first, other=second[0]) if second else first
        yield f"{code:<4}{meaning}"
    if analysis.approximate:
        yield tr(_APPROXIMATE)


def _chart_row(label: str, cells: list[str]) -> str:
    return f"{label:>2}  {''.join(cell.ljust(4) for cell in cells)}".rstrip()

"""The pocket card: one HTML page that needs nothing else, and no colour."""

from collections.abc import Iterable, Iterator
from html import escape

from cardtable.blackjack.indices.sets import Index, IndexSet
from cardtable.blackjack.learning.card import MergedChart, PocketCard
from cardtable.blackjack.odds.types import UP_CARDS, Section
from cardtable.blackjack.text import indices
from cardtable.blackjack.text.advice import SECTIONS, code_meaning, points_name
from cardtable.blackjack.text.learning import row_name
from cardtable.blackjack.text.tables import rule_lines
from cardtable.services.translate import current_language, percent, tr

# A printer may leave out backgrounds, so weight, slant and underlining differ too.
_STYLE = """
@page { margin: 12mm }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { display: flex; flex-wrap: wrap; margin: 0; padding: 2mm; color: #000; background: #fff;
  font: 8pt/1.25 system-ui, sans-serif }
section { width: 90mm; padding: 3mm; border: 0.2mm dashed #000; break-inside: avoid }
h1, h2 { margin: 0; font-size: 11pt }
p { margin: 1mm 0 }
table { width: 100%; margin: 1.5mm 0; border-collapse: collapse; table-layout: fixed }
th, td { padding: 0.2mm 0; border: 0.2mm solid #000; text-align: center }
.chart th:first-child { width: 26% }
.heading th { border-width: 0 0 0.5mm; padding-top: 1.5mm; vertical-align: bottom }
ul { display: grid; grid-template-columns: 1fr 1fr; gap: 0.7mm; margin: 0; padding: 0 }
li { display: flex; align-items: center; gap: 1.5mm }
li span { flex: none; width: 6mm; border: 0.2mm solid #000; text-align: center }
.S { background: #d4d4d4 }
.D { background: #000; color: #fff; font-weight: bold }
.P { background: #8f8f8f; font-weight: bold; font-style: italic }
.R { font-weight: bold; text-decoration: underline; outline: 0.5mm solid; outline-offset: -0.5mm }
"""


def card_page(card: PocketCard) -> str:
    title = escape(tr("Blackjack strategy card"))
    lines = (
        "<!DOCTYPE html>",
        f'<html lang="{current_language()}"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title><style>{_STYLE}</style></head><body>",
        f"<section><h1>{title}</h1>",
        *_strategy(card),
        "</section>",
        *_indices(card),
        "</body></html>\n",
    )
    return "\n".join(lines)


def _strategy(card: PocketCard) -> Iterator[str]:
    rules, chart = card.chart.rules, MergedChart.of(card.chart)
    yield _paragraph(" · ".join(rule_lines(rules)))
    yield _paragraph(tr("Find your hand on the left, and the dealer's card along the top."))
    yield '<table class="chart">'
    for section, rows in chart.sections.items():
        yield _headings([tr(SECTIONS[section]), *map(points_name, UP_CARDS)])
        for row in rows:
            cells = "".join(f'<td class="{code[0]}">{code}</td>' for code in row.codes)
            yield f'<tr><th scope="row">{escape(row_name(row))}</th>{cells}</tr>'
    yield "</table><ul>"
    for code in chart.codes:
        yield f'<li><span class="{code[0]}">{code}</span>{escape(code_meaning(code))}</li>'
    yield "</ul>"
    yield _paragraph(tr("A hand is soft while an ace counts 11: A,2,4 plays as A,6."))
    if not card.indices.insurance:
        yield _paragraph(tr("Never take insurance."))
    yield _paragraph(tr("House edge: {edge}", edge=percent(card.house_edge_pct / 100, 2)))


def _indices(card: PocketCard) -> Iterator[str]:
    if not (card.system and card.indices.indices and (decks := card.chart.rules.decks)):
        return
    in_order = IndexSet(tuple(sorted(card.indices.indices, key=_chart_order)))
    headings, *rows = (row[:-1] for row in indices.index_table(in_order))
    yield f"<section><h2>{escape(card.system.title)}</h2>"
    cards, tags = indices.tag_table(card.system)
    yield f"<table>{_headings(cards)}{_cells(tags)}</table>"
    yield f"<table>{_headings(headings)}"
    yield from map(_cells, rows)
    yield f"</table>{_paragraph(next(indices.index_notes(card.system, decks)))}</section>"


def _chart_order(index: Index) -> tuple[int, int, int]:
    section, row = (list(Section).index(index.row[0]), index.row[1]) if index.row else (-1, 0)
    return section, row, UP_CARDS.index(index.up)


def _cells(texts: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<td>{escape(text)}</td>' for text in texts)}</tr>"


def _headings(names: Iterable[str]) -> str:
    cells = "".join(f'<th scope="col">{escape(name)}</th>' for name in names)
    return f'<tr class="heading">{cells}</tr>'


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"

import re

import pytest

from cardtable.blackjack.learning.card import MergedChart
from cardtable.blackjack.odds.types import Place
from cardtable.blackjack.text.advice import code_meaning
from cardtable.blackjack.text.learning import row_name
from cardtable.blackjack.training import charts
from tests.blackjack.odds.coached import rules_of


@pytest.mark.parametrize("game", [("casino",), ("casino", "split_hands=1"), ("pocketjack",)])
def test_a_merged_chart_says_what_the_whole_one_does(game):
    chart = charts.analyse(rules_of(*game)).chart
    merged = MergedChart.of(chart)
    for section, rows in chart.sections.items():
        for total in rows.keys() - {21}:
            place = Place(section, total, 3)
            row = merged.row_of(place)
            assert row.codes == tuple(cell.code for cell in rows[total])
            assert row.place(3, preferred=place) == place


def test_merged_rows_have_plain_names_and_a_legend():
    merged = MergedChart.of(charts.analyse(rules_of("casino")).chart)
    names = list(map(row_name, merged.rows))
    assert {"8 or less", "13–14", "17 or more", "A,2–A,3", "A,8–A,9", "2,2 3,3"} <= set(names)
    assert "Double, else Stand" in map(code_meaning, merged.codes)


def test_the_card_is_one_page_for_these_rules_that_needs_nothing_else(cli, tmp_path):
    path = tmp_path / "card.html"
    flags = ("--rule", "decks=2", "--rule", "split_hands=1", "--count", "hi_lo")
    assert cli("card", path, *flags)[0] == 0
    page = path.read_text("utf-8")
    assert all(words in page for words in ("2 decks", "Hi-Lo", "<td>Insurance</td>"))
    assert "Never take insurance" not in page
    assert not re.search("src=|href=|url\\(|<script", page)


def test_a_file_is_replaced_only_when_asked(cli, tmp_path):
    path = tmp_path / "card.html"
    path.write_text("mine", "utf-8")
    status, _, errors = cli("card", path)
    assert (status, path.read_text("utf-8")) == (2, "mine")
    assert "--overwrite" in errors
    assert cli("card", path, "--overwrite", "--lang", "ru")[0] == 0
    assert "Никогда не берите страховку" in path.read_text("utf-8")
    for unwritable in (tmp_path, tmp_path / "missing" / "card.html"):
        status, _, errors = cli("card", unwritable)
        assert status == 2
        assert "cannot be written" in errors

import math
import pickle
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cardtable.blackjack.cards import parse_card, parse_cards
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.odds.analysis import advise, analyse
from cardtable.blackjack.odds.described import described_situation
from cardtable.blackjack.odds.shoes import fresh_shoe
from cardtable.blackjack.odds.situation import situation_of
from cardtable.blackjack.odds.types import Cell, Choice, Place, Section, choices_in
from cardtable.blackjack.tables import TABLES
from tests.blackjack.odds.coached import play, rules_of, shoe_of
from tests.blackjack.playing import stacked

CASINO = TABLES["casino"]
SMALL_CARDS = " ".join("23456" * 12)


def advice_at(*table, **options):
    model = stacked(*table, **options)
    return advise(situation_of(model.view, model.legal))


@pytest.mark.parametrize(
    ("table", "one", "other"),
    [
        ("casino", "10S 9S 6S 2H 5H KH", "10S 9S 6S KH 2H 5H"),
        ("trondheim", "10S 9S 6S 2H 5H KH", "10S 9S 6S KH 2H 5H"),
        ("twenty-one", "10S 9S 6S 2H 5H KH", "10S 9S 6S KH 2H 5H"),
        ("pocketjack", "2H 10S 9S 6S 5H KH", "KH 10S 9S 6S 2H 5H"),
    ],
)
def test_the_hole_card_and_the_order_of_the_shoe_change_nothing(table, one, other):
    assert advice_at(table, one, "bet=10") == advice_at(table, other, "bet=10")


def test_between_rounds_nothing_is_asked():
    model = stacked("casino", "10S 9S 10H 9H", "bet=10 stand")
    assert situation_of(model.view, model.legal) is None


def test_a_dealer_who_declines_a_card_has_17_or_more():
    advice = advice_at("trondheim", "10S 7S 2S KH 5H", "bet=10 hit")
    assert advice.values["stand"] == pytest.approx(-1)
    assert advice.best == advice.book == "hit"


def test_insurance_gains_only_when_a_third_of_the_cards_are_tens():
    model = stacked("casino", "9S AS 7S 2H", "bet=10")
    offer = situation_of(model.view, model.legal)
    assert advise(offer).values == pytest.approx({"decline": 0, "insure": 1.5 * 96 / 309 - 0.5})
    rich = advise(replace(offer, unseen=shoe_of({5: 19, 10: 10})))
    assert (rich.best, rich.book, rich.bust_chance) == ("insure", "decline", None)


def test_the_book_stays_when_the_shoe_changes():
    advice = advise(described_situation(CASINO, "10 2", "3", SMALL_CARDS))
    assert (advice.best, advice.book) == ("stand", "hit")


def test_only_what_the_bank_covers_is_advised():
    advice = advice_at("casino", "AS 6S 7S KH", "bet=10", bank=15)
    assert set(advice.values) == {"hit", "stand", "surrender"}
    assert advice.best == advice.book == "stand"


def test_a_split_that_takes_the_last_of_the_bank_cannot_be_doubled_or_split_again():
    poor = advice_at("casino", "4S 6S 4H KH", "bet=10", bank=20)
    plain = advice_at("casino", "4S 6S 4H KH", "bet=10", "split_hands=2 double_after_split=no")
    assert poor.values["split"] == pytest.approx(plain.values["split"])


def test_21_after_a_split_is_no_blackjack():
    model = stacked("casino", "AS 6S AH KH 5S", "bet=10 split", "hit_split_aces=yes")
    advice = advise(situation_of(model.view, model.legal))
    assert set(advice.values) == {"hit", "stand", "double"}
    locked, free = (
        advise(described_situation(rules_of("casino", f"hit_split_aces={hit}"), "A A", "6"))
        for hit in (False, True)
    )
    assert locked.values["split"] < free.values["split"] < 1.1


def test_the_chance_of_busting_allows_for_the_dealer_s_check():
    rules = rules_of("casino", "decks=1")
    assert advise(described_situation(rules, "10 2", "5")).bust_chance == pytest.approx(15 / 49)
    assert advise(described_situation(rules, "10 2", "A")).bust_chance == pytest.approx(15 / 48)


@pytest.mark.parametrize("table", ["casino", "pocketjack"])
def test_a_shoe_dealt_to_the_end_gets_advice_that_admits_its_doubt(table):
    rules, rng, doubts = replace(rules_of(table, "decks=1"), penetration=1.0), Random(5), set()

    def choose(situation):
        advice = advise(situation)
        assert set(advice.values) == situation.legal >= {advice.best, advice.book}
        assert all(abs(value) <= 8 for value in advice.values.values())
        if "hit" in situation.legal and not 0 < situation.left < 40:
            assert advice.approximate == (situation.left < 40)
        doubts.add(advice.approximate)
        return "split" if "split" in situation.legal else rng.choice(sorted(situation.legal))

    assert len(list(play(rules, 300, 5, choose))) == 300
    assert doubts == {False, True}


def test_an_empty_shoe_is_valued_from_the_discards():
    situation = described_situation(CASINO, "10 9", "8")
    advice = advise(replace(situation, unseen=shoe_of({10: 1}), discards=shoe_of({10: 30})))
    assert advice.approximate
    assert (advice.values["stand"], advice.bust_chance) == pytest.approx((1, 1))


@settings(max_examples=60)
@given(
    st.sampled_from(["casino", "trondheim", "pocketjack"]),
    st.sampled_from(["10 10", "8 8", "A A", "2 2", "10 9", "5 6 4"]),
    st.sampled_from(["A", "6", "10"]),
    st.tuples(*[st.sampled_from([0, 0, 0, 1, 4])] * 10),
)
def test_no_shoe_is_refused_at_the_table(table, hand, up, unseen):
    advice = advise(replace(described_situation(TABLES[table], hand, up), unseen=unseen))
    assert all(abs(value) <= 8 for value in advice.values.values())
    assert 0 <= (advice.bust_chance or 0) <= 1


@pytest.mark.parametrize("counts", [{}, {10: 30}, {1: 20, 10: 9}, {2: 3, 9: 1}])
def test_any_shoe_has_an_edge_and_a_chart(counts):
    analysis = analyse(CASINO, shoe_of(counts))
    assert math.isfinite(analysis.house_edge_pct)
    assert analysis.approximate == (10 not in counts or 1 in counts)
    if counts == {10: 30}:
        assert analysis.house_edge_pct == 0
        assert analysis.chart.codes()["pair"]["10"] == "- - - - - - - - S -"


def test_a_hand_finds_its_cell_and_its_move():
    chart, six = analyse(CASINO).chart, parse_card("6H")
    places = [
        chart.place_of(Hand(5, parse_cards(cards)), six)
        for cards in ("AS 4S 3S", "KS QS", "AS AH", "KS QS 2S", "KS")
    ]
    assert places[:3] == [
        Place(Section.SOFT, 18, 4),
        Place(Section.PAIR, 10, 4),
        Place(Section.PAIR, 1, 4),
    ]
    assert places[3:] == [None, None]
    cell = chart.cell_of(Hand(5, parse_cards("AS 7S")), six)
    assert choices_in(cell.code) == ("double", "stand")
    assert (cell.move(set(Choice)), cell.move({"hit", "stand"})) == ("double", "stand")
    assert cell.values == pytest.approx(advise(described_situation(CASINO, "A 7", "6")).values)


def test_of_equal_moves_the_plainer_is_advised():
    assert Cell.of({Choice.DOUBLE: 0.25, Choice.HIT: 0.25, Choice.STAND: -1}).code == "H"


def test_a_chart_has_the_sections_of_its_table():
    assert list(analyse(TABLES["pocketjack"]).chart.codes()) == ["hard", "soft"]
    assert list(analyse(TABLES["trondheim"], shoe_of({1: 2, 10: 9})).chart.codes()) == ["hard"]


def test_progress_rises():
    shares = []
    analyse(TABLES["pocketjack"], fresh_shoe(CASINO), shares.append)
    assert shares == sorted(shares)
    assert 0 == shares[0] < 0.9 < shares[-1] <= 1


def test_the_screen_s_process_reads_an_answer_without_numpy():
    answers = advise(described_situation(CASINO, "8 8", "A")), analyse(TABLES["pocketjack"])
    reader = (
        "import pickle, sys, cardtable.blackjack.odds.situation; pickle.load(sys.stdin.buffer);"
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", reader], input=pickle.dumps(answers), check=True)

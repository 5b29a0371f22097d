"""Small shoes, of which the engine can play every order, and samples of real ones."""

import pytest
from msgspec.structs import replace

from cardtable.blackjack.cards import parse_cards
from cardtable.blackjack.odds.analysis import advise, analyse
from cardtable.blackjack.odds.types import Question
from cardtable.blackjack.tables import TABLES
from tests.blackjack.odds.coached import EveryDeal, measured_edge, rules_of, shoe_of
from tests.cases import load


def assert_choices_differ_as_advised(deals):
    """Other hands and insurance add the same to every choice, so differences are compared."""
    decisions = list(deals.decisions())
    for situation, won in decisions:
        advice = advise(situation)
        gains = {choice: value - won[advice.best] for choice, value in won.items()}
        advised = {choice: v - advice.values[advice.best] for choice, v in advice.values.items()}
        assert advised == pytest.approx(gains, abs=1e-9), situation
    return [situation for situation, _ in decisions]


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (rules_of("casino", "split_hands=1 hit_soft_17=true"), {1: 2, 6: 4, 10: 7}),
        (rules_of("casino", "split_hands=1 hole_card=false double=10-11"), {1: 2, 5: 4, 10: 7}),
        (rules_of("pocketjack"), {1: 2, 7: 4, 10: 7}),
        (rules_of("trondheim"), {1: 1, 6: 4, 10: 6}),
        (replace(TABLES["trondheim"], fixed_aces=False), {1: 1, 7: 4, 10: 6}),
        (replace(TABLES["pocketjack"], fixed_aces=True), {1: 2, 7: 4, 10: 7}),
        (replace(TABLES["twenty-one"], decks=1, max_cards=3), {1: 1, 5: 4, 10: 7}),
    ],
)
def test_every_deal_averages_the_advice_and_the_edge(rules, counts):
    deals = EveryDeal(rules, shoe_of(counts))
    assert analyse(rules, shoe_of(counts)).house_edge_pct == pytest.approx(-100 * deals.mean)
    assert_choices_differ_as_advised(deals)
    for situation, won in deals.decisions():
        if not rules.insurance:
            assert advise(situation).values == pytest.approx(won)


@pytest.mark.parametrize(
    ("settings", "opening", "counts", "bank"),
    [
        ("", "8S 6S 8S", {6: 1, 8: 7, 10: 16}, 1000),
        ("split_hands=3", "8S 6S 8S", {6: 1, 8: 7, 10: 16}, 1000),
        ("", "8S 6S 8S", {6: 1, 8: 7, 10: 16}, 30),
        ("hole_card=false", "9S 10S 9S", {9: 7, 10: 16}, 1000),
        ("resplit_aces=true", "AS 10S AS", {1: 6, 10: 16}, 1000),
        ("resplit_aces=true hole_card=false", "AS 10S AS", {1: 6, 10: 16}, 1000),
    ],
)
def test_split_hands_are_valued_in_the_middle_of_a_round(settings, opening, counts, bank):
    rules = rules_of("casino", f"double_after_split=false {settings}")
    deals = EveryDeal(rules, shoe_of(counts), parse_cards(opening), bank)
    situations = assert_choices_differ_as_advised(deals)
    assert any(situation.waiting and "split" in situation.legal for situation in situations)


def test_a_pair_is_split_again_only_where_that_gains():
    """Two nines lose to 20 whether they stand or draw, so each further hand loses a bet more."""
    shoe = shoe_of({9: 8, 10: 30})
    values = [
        analyse(rules_of("casino", f"split_hands={hands}"), shoe)
        .chart.sections["pair"][9][8]
        .values
        for hands in (2, 4)
    ]
    assert values[1]["split"] == pytest.approx(values[0]["split"])


def test_a_peeked_card_goes_to_whoever_draws_next():
    rules = replace(TABLES["twenty-one"], decks=1)
    deals = EveryDeal(rules, shoe_of({3: 3, 7: 4, 10: 7}), parse_cards("10S 7S 3S"), peek=True)
    peeks = [(situation, won) for situation, won in deals.decisions() if situation.peeked]
    assert len(peeks) == 3
    for situation, won in peeks:
        unseen = list(situation.unseen)
        unseen[situation.peeked.points - 1] += 1
        advice = advise(replace(situation, unseen=tuple(unseen)))
        assert advice.values == pytest.approx(won)
        assert advice.bust_chance == (situation.peeked.points == 10)


def test_the_small_shoes_ask_every_question():
    deals = EveryDeal(TABLES["trondheim"], shoe_of({1: 1, 6: 4, 10: 6}), parse_cards("6S 6S"))
    situations = [situation for situation, _ in deals.decisions()]
    assert any(situation.question is Question.ACE_VALUE for situation in situations)
    assert any(len(situation.dealer) > 1 for situation in situations)


@pytest.mark.parametrize(
    ("table", "rounds"),
    [("casino", 1200), ("trondheim", 150), ("twenty-one", 1500), ("pocketjack", 1500)],
)
def test_the_coach_s_play_averages_the_edge(table, rounds):
    rules = TABLES[table]
    known = {case["table"]: case["house_edge_pct"] for case in load("blackjack_odds")["edges"]}
    edge = known[table] if rules.take_turns else analyse(rules).house_edge_pct
    measured, error = measured_edge(rules, rounds, seed=1)
    assert measured == pytest.approx(edge, abs=3 * error)

from itertools import accumulate
from random import Random
from statistics import fmean

import pytest

from cardtable.blackjack.learning.computed import trip_odds
from cardtable.blackjack.learning.trip import Trip, parse_hours
from cardtable.blackjack.odds.types import Choice
from cardtable.blackjack.text.learning import trip_lines
from cardtable.blackjack.training import charts
from cardtable.engine.refusal import BadInput
from tests.blackjack.odds.coached import play, rules_of

CASINO = rules_of("casino")


@pytest.fixture
def odds():
    return trip_odds(CASINO)


@pytest.fixture(scope="module")
def results():
    """Of rounds that the engine played by the chart."""
    chart = charts.analyse(CASINO).chart

    def by_the_chart(situation):
        if Choice.DECLINE in situation.legal:
            return Choice.DECLINE
        return chart.cell_of(situation.hand, situation.dealer[0]).move(situation.legal)

    return list(play(CASINO, 2000, 1, by_the_chart))


@pytest.mark.parametrize(("hours", "chance"), [(0.25, 0.8), (0.25, 0.99), (1, 0.9), (4, 0.95)])
def test_the_money_lasts_and_the_range_holds_as_often_as_promised(odds, results, hours, chance):
    trip, rng = Trip(odds, 1, hours, chance), Random(1)
    # So few rounds give the shape of a result, but not its mean.
    error = fmean(results) - odds.figures.mean
    rounds = [net - error for net in results]
    trips = [list(accumulate(rng.choices(rounds, k=trip.rounds))) for _ in range(3000)]
    bank, (low, high) = trip.money_to_bring, trip.usual_range
    ran_short = fmean(bank + min(nets[:-1]) < 2 for nets in trips)
    assert 0.5 * (1 - chance) < ran_short < 1.25 * (1 - chance)
    assert fmean(low <= nets[-1] <= high for nets in trips) == pytest.approx(0.9, abs=0.025)


def test_an_evening_in_words_and_as_a_picture(odds):
    trip = Trip(odds, 25, 3.2, 0.95)
    assert trip.expected_loss == pytest.approx(320 * 25 * 0.0033, rel=0.02)
    assert trip.six_to_five_cost == pytest.approx(320 * 25 * 0.0136, rel=0.01)
    text = " ".join(trip_lines(trip, CASINO))
    assert "you lose slowly: 26 on average" in text
    assert "6:5 for blackjack would cost you 109 more" in text
    bars = trip.bars(40)
    assert sum(bar.chance for bar in bars if bar.is_usual) == pytest.approx(0.9, abs=0.02)


def test_hours_are_read_as_people_write_them():
    assert parse_hours(" 2,5 ") == 2.5
    for text in ("", "0", "-1", "nan", "inf", "1001", "two"):
        with pytest.raises(BadInput):
            parse_hours(text)

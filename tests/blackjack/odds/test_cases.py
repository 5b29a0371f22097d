import pytest

from cardtable.blackjack.odds.analysis import advise, analyse
from cardtable.blackjack.odds.described import described_situation
from tests.blackjack.odds.coached import rules_of
from tests.cases import load

CASES = load("blackjack_odds")
TOLERANCE = CASES["tolerance"]


def rules_in(case):
    settings = " ".join(f"{name}={value}" for name, value in case["rules"].items())
    return rules_of(case.get("table", "casino"), settings)


@pytest.mark.parametrize("case", CASES["decisions"])
def test_each_move_has_the_known_value(case):
    """Splits and turn-taking too are held to the tightest tolerance."""
    advice = advise(described_situation(rules_in(case), case["hand"], case["up"], case["removed"]))
    values = {move: advice.values[move] for move in case["ev"]}
    assert values == pytest.approx(case["ev"], abs=TOLERANCE["stand, hit, double"])
    assert set(advice.values) - set(values) <= {"split"}
    assert advice.values[advice.best] == max(advice.values.values())
    assert not advice.approximate


@pytest.mark.parametrize("case", CASES["edges"])
def test_the_house_edge_is_the_known_one(case):
    known = pytest.approx(case["house_edge_pct"], abs=TOLERANCE["house_edge_pct"])
    assert analyse(rules_in(case)).house_edge_pct == known


@pytest.mark.parametrize("case", CASES["charts"])
def test_the_chart_is_the_known_one(case):
    assert analyse(rules_in(case)).chart.codes() == case["chart"]

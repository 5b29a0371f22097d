from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cardtable.blackjack import counting
from cardtable.blackjack.hand import Hand, best_total
from cardtable.blackjack.odds.situation import situation_of
from cardtable.blackjack.odds.types import UP_CARDS, Choice, Place, Section
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.training import engine, questions
from cardtable.blackjack.training.coaching import advise, analyse, drill_hands
from cardtable.blackjack.training.engine import Answer, Ask, State
from cardtable.blackjack.training.mastery import Level, Mastery
from cardtable.engine.model import Model
from cardtable.engine.refusal import Refusal
from tests import cases
from tests.blackjack.playing import stacked


@pytest.fixture(scope="module")
def chart():
    return analyse(TABLES["casino"]).chart


@pytest.mark.parametrize("section", [None, *Section])
def test_a_strategy_question_is_a_hand_from_its_cell_with_the_charts_answer(chart, section):
    drill, rng = questions.StrategyDrill(drill_hands(chart.rules), section), Random(1)
    for _ in range(200):
        question, solution = drill({}, None, rng)
        assert chart.place_of(Hand(1, question.cards), question.up) == question.place
        assert section in (None, question.place.section)
        assert (Choice.SPLIT in question.choices) == (question.place.section is Section.PAIR)
        assert solution.answer == max(solution.values, key=solution.values.get)
        assert solution.answer == chart.cell_at(question.place).move(question.choices)


def test_the_drill_values_the_very_cards_and_leaves_out_the_exceptions_to_the_chart(chart):
    twelves = drill_hands(chart.rules)[Place(Section.HARD, 12, UP_CARDS.index(4))]
    assert set(twelves) == {(3, 9), (4, 8), (5, 7)}
    table = stacked("casino", "3S 4H 9D 10C", "bet=10")
    assert twelves[3, 9] == pytest.approx(advise(situation_of(table.view, table.legal)).values)
    one_deck = drill_hands(replace(chart.rules, decks=1))
    assert (4, 8) not in one_deck[Place(Section.HARD, 12, UP_CARDS.index(3))]


def test_a_missed_hand_comes_back_the_more_often_the_more_it_cost(chart):
    cheap, dear, known, unseen = (Place(Section.HARD, total, 3) for total in (9, 11, 13, 15))
    mastery = {cheap: Mastery().after(0.01), dear: Mastery().after(0.3), known: Mastery(3)}
    drill, rng = questions.StrategyDrill(drill_hands(chart.rules), Section.HARD), Random(1)
    asked = Counter(drill(mastery, None, rng)[0].place for _ in range(3000))
    assert asked[dear] > 3 * asked[cheap] > 9 * asked[unseen] > 9 * asked[known]


def test_mastery_takes_three_right_answers_and_one_miss_undoes_it():
    cell, levels = Mastery(), []
    for cost in (0, 0, 0, 0.1):
        levels.append((cell := cell.after(cost)).level)
    assert levels == [Level.LEARNING, Level.LEARNING, Level.MASTERED, Level.MISSED]


def test_the_index_drill_asks_every_published_index_and_agrees_with_it():
    data, rng, asked = cases.load("counting"), Random(1), set()
    published = {
        (row["hand"], row["up"], row["at_or_above"]): row
        for row in data["illustrious_18"] + data["fab_4"]
    }
    for _ in range(600):
        question, solution = questions.index_question(rng)
        above, total = solution.index[1], str(best_total(question.cards).points)
        hand = {"insure": "any", "split": "T,T"}.get(above, total)
        row = published[
            key := (hand, "A" if question.up.is_ace else str(question.up.points), above)
        ]
        assert (
            solution.answer
            == row["at_or_above" if question.true_count >= row["index"] else "below"]
        )
        assert solution.answer in question.choices
        asked.add(key)
    assert asked == set(published)


def test_a_drill_hides_its_solution_and_scores_a_count_with_halves():
    system = counting.SYSTEMS["wong_halves"]
    model, heard = Model(engine, State(), Random(3)), []
    model.subscribe(heard.extend)
    model.dispatch(Ask(lambda rng: questions.running_count_question(system, rng)))
    assert not any(step.view.solution or getattr(step.event, "solution", None) for step in heard)
    with pytest.raises(Refusal):
        model.dispatch(Answer("many"))
    count = sum(system.tags[card.points - 1] for card in model.view.question.cards)
    model.dispatch(Answer(f"{count:+.1f}".replace(".", ",")))
    assert (model.view.right, model.view.asked) == (1, 1)

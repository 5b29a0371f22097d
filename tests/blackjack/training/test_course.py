from decimal import Decimal
from random import Random

import pytest
from msgspec.structs import replace

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.odds.situation import situation_of
from cardtable.blackjack.odds.types import UP_CARDS, Choice, Place, Section
from cardtable.blackjack.saving.progress import Progress
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.text.learning import estimate_text, thumb_note, thumb_text
from cardtable.blackjack.training import charts, coaching, ranking
from cardtable.blackjack.training.course import INSURANCE, Topic, topic_of
from cardtable.blackjack.training.mastery import Mastery
from cardtable.blackjack.training.recall import Recall
from cardtable.blackjack.training.schedule import estimate, next_unit, pose
from cardtable.blackjack.training.thumbs import thumbs_for
from cardtable.blackjack.training.verdicts import PlayedRound
from cardtable.services.storage.database import Database
from tests.benchmark.learner import by_course, by_plain_drill, guessing, study
from tests.blackjack.playing import stacked

CASINO = TABLES["casino"]


@pytest.fixture(scope="module")
def course():
    return charts.course(CASINO)


def hard(total, up, *, drawn=False):
    return Topic(Place(Section.HARD, total, UP_CARDS.index(up)), drawn)


def sitting(course, questions, cost_of=lambda unit: 0, known=()):
    known, asked = dict(known), []
    for _ in range(questions):
        unit = next_unit(course, known, Recall(), asked)
        known[unit.topic] = known.get(unit.topic, Mastery()).after(cost_of(unit))
        asked.append(unit.topic)
    return known, asked


@pytest.mark.parametrize("section", [None, *Section])
def test_a_question_is_a_hand_of_its_topic_with_the_charts_answer(course, section):
    chart, known, asked, rng = charts.analyse(CASINO).chart, {}, [], Random(1)
    for _ in range(80):
        question, solution = pose(course, known, Recall(), asked, section, rng)
        topic = question.topic
        assert solution.answer is solution.why.best
        if topic != INSURANCE:
            assert topic_of(chart, Hand(1, question.cards), question.up) == topic
            assert section in (None, topic.place.section)
            assert solution.answer is chart.cell_at(topic.place).move(question.choices)
            assert (Choice.DOUBLE in question.choices) == (len(question.cards) == 2)
        assert not (question.new_thumb and "exception" in thumb_note(solution))
        known[topic] = known.get(topic, Mastery()).after(0)
        asked.append(topic)


def test_it_has_longer_hands_and_insurance_and_leaves_out_hands_played_against_the_chart(course):
    units = {unit.topic: unit for unit in course.units}
    assert units[hard(11, 6)].answer is Choice.DOUBLE
    assert units[hard(11, 6, drawn=True)].answer is Choice.HIT
    assert units[INSURANCE].frequency == pytest.approx(1 / 13)
    # 6,5, 7,4, 8,3 and 9,2 in either order, and the 6, from 312 cards.
    assert units[hard(11, 6)].frequency == pytest.approx(2 * (3 * 24 + 23) * 24 / 311 / 310 / 13)
    assert (2, 10) not in {example.points for example in units[hard(12, 4)].examples}


def test_the_rules_of_thumb_follow_the_chart(course):
    thumbs = thumbs_for(charts.analyse(CASINO).chart)
    texts = list(map(thumb_text, thumbs))
    assert "With hard 12–16, when the dealer shows 2–6: Stand." in texts
    assert texts[0] == "With a pair of A or 8: Split."
    stiff = next(t for t in thumbs if t.move is Choice.STAND and t.rows[0] == 12)
    exceptions = {unit.topic for unit in course.units if unit.thumb == stiff and unit.is_exception}
    assert exceptions == {hard(12, 2), hard(12, 3)}
    european = thumbs_for(charts.analyse(replace(CASINO, hole_card=False)).chart)
    assert thumb_text(european[0]) != texts[0]


def test_an_exception_waits_for_its_rule(course):
    units, begun = {unit.topic: unit for unit in course.units}, set()
    for unit in map(units.get, sitting(course, 120)[1]):
        assert unit.thumb in begun or not unit.is_exception
        begun.add(unit.thumb)


def test_a_mistake_comes_back_at_growing_intervals(course):
    first, misses = course.units[0], [course.units[0].usual_cost]
    _, asked = sitting(course, 150, lambda unit: misses.pop() if misses else 0)
    at = [number for number, topic in enumerate(asked) if topic == first.topic]
    assert 2 < at[1] - at[0] < at[2] - at[1] < at[3] - at[2]


def test_even_a_cheap_mistake_from_the_table_is_asked_at_once(course):
    cheap = course.units[-1].topic
    assert cheap in sitting(course, 4, known={cheap: Mastery().after(0.001)})[1]


def test_the_cost_is_unknown_at_first_and_then_follows_the_learners_recall(course):
    assert "not yet known" in estimate_text(estimate(course, sitting(course, 20)[0], Recall()), 10)
    expert = estimate(course, sitting(course, 300)[0], Recall())
    assert expert.has_reached_goal
    careless = {unit.topic: Mastery().after(unit.usual_cost) for unit in course.units[:150]}
    forgetful = Recall()
    for mastery in careless.values():
        forgetful = forgetful.after(mastery, missed=True)
    assert (
        estimate(course, careless, forgetful).cost > 2 * estimate(course, careless, Recall()).cost
    )
    assert "an hour, at 10 a hand" in estimate_text(expert, 10)


def test_a_learner_meets_the_costliest_cells_early_and_ends_at_half_the_cost(course):
    (plain, _, _), (costs, told, met) = (
        study(course, choose, ranking.like_the_dealer, 0.8, 0.002, 7, (300,))
        for choose in (by_plain_drill, by_course)
    )
    assert met == 30
    assert costs[300] < plain[300] / 2
    assert told[300] == pytest.approx(costs[300], abs=0.004)


def test_a_learner_with_unusual_mistakes_is_found_out(course):
    costs, told, _ = study(course, by_course, guessing, 0.8, 0.002, 7, (0, 200))
    assert costs[200] < costs[0] / 2
    assert told[200] > 0.02


def test_every_kind_of_topic_is_saved_beside_the_cells(tmp_path):
    database = Database(tmp_path / "data.db")
    progress, topics = (
        Progress(database, "casino"),
        (hard(11, 6), hard(11, 6, drawn=True), INSURANCE),
    )
    for cost, topic in enumerate(topics):
        progress.note_answer(topic, cost, {})
    assert progress.known({}) == dict(
        zip(topics, (Mastery(1), Mastery(0, 1), Mastery(0, 2)), strict=True)
    )
    assert progress.mastery({}) == {topics[0].place: Mastery(1)}
    assert progress.recall() == Recall()
    progress.note_answer(INSURANCE, 0, {})
    assert progress.recall() == Recall().after(Mastery(0, 2), missed=False)
    database.close()


def test_insurance_and_a_longer_hand_missed_at_the_table_join_the_course():
    shoe, decisions = "4S AH 2D 7C 5S", []
    for moves, choice in (("bet=10", Choice.INSURE), ("bet=10 insure hit", Choice.STAND)):
        table = stacked("casino", shoe, moves)
        decisions.append((situation_of(table.view, table.legal), choice))
    table = stacked("casino", shoe.replace("AH", "6H"), "bet=10 hit")
    decisions.append((situation_of(table.view, table.legal), Choice.STAND))
    audited = coaching.audit(PlayedRound(CASINO, 10, Decimal(0), tuple(decisions)))
    assert list(dict(audited.missed)) == [INSURANCE, hard(11, 1), hard(11, 6, drawn=True)]

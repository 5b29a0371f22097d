import re

from msgspec.structs import replace

from cardtable.blackjack.counting import SYSTEMS, true_count
from cardtable.blackjack.odds.types import UP_CARDS, Place, Section
from cardtable.blackjack.saving.progress import Progress
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.text.advice import choice_name
from cardtable.blackjack.training import charts
from cardtable.blackjack.training.course import Topic
from tests.blackjack.screens.counting.scenes import with_indices
from tests.blackjack.screens.openings import saved_table
from tests.scene import with_history


async def test_a_strategy_drill_by_clicks_is_saved_as_mastery(play):
    async with play() as player:
        for label in ("Trainer", "Strategy", "Surrender"):
            await player.click(label)
        await player.settle()
        assert f"No, it is {choice_name(player.screen.view.solution.answer)}." in player.text
        for label in ("Other hands", "Other hands", "Next hand"):
            await player.click(label)
        assert "Soft totals" in player.text
        assert any(card.is_ace for card in player.screen.view.question.cards)
    async with play() as player:
        await player.burst("55")
        assert player.text.count("×") == 2  # The missed cell, and the legend.


async def test_the_course_gives_the_rule_then_the_reason_and_the_cost(play):
    async with play() as player:
        await player.burst_keys(["5", "1", "wait"])
        assert "With hard 10–11, when the dealer shows 2–10: Double." in player.text
        assert "not yet known. Different hands so far: 0 of the 50" in player.words
        await player.click("Surrender")
        assert "Double: with one more card you win 63%" in player.text
        assert "“Surrender” costs about 5.8" in player.text
        assert "−0.50" not in player.text
        await player.click("Show values")
        assert "× Surrender −0.50" in player.words
        await player.click("Next hand")
        assert "−0.50" not in player.text


async def test_a_mistake_at_the_table_comes_back_with_its_rule_and_the_players_bet(play):
    async with play(saved_table("10S 6H 3D 10C KS", "bet=100 hit")) as player:
        await player.burst_keys(["5", "1", "wait"])
        for _ in range(3):
            if "wrong last time" not in player.text:
                await player.press("s", "enter")
        assert "You have hard 13, and the dealer shows 6." in player.text
        assert "You got this hand wrong last time." in player.text
        await player.press("h")
        assert "Rule of thumb. With hard 12–16, when the dealer shows" in player.text
        assert "on a bet of 100." in player.words


async def test_mastery_counts_under_other_rules_only_where_the_answer_is_the_same(play):
    def master_eleven(app):
        for up in (10, 1) * 3:
            place = Place(Section.HARD, 11, UP_CARDS.index(up))
            Progress(app.database, "casino").note_answer(Topic(place), 0, {})

    async def mastered(player):
        await player.choose("Trainer Mastery")
        count = player.text.count("●") - 1  # Less the legend.
        await player.press("escape")
        return count

    toggle_soft_17 = ["1", "e", "down", "down", "right", "enter", "escape"]
    async with play(master_eleven) as player:
        assert await mastered(player) == 2
        await player.burst_keys(toggle_soft_17)
        assert await mastered(player) == 1  # 11 against an ace is now a double.
        await player.burst_keys(toggle_soft_17)
        assert await mastered(player) == 2


async def test_a_drill_under_other_rules_teaches_only_their_answer(play, monkeypatch):
    rules, place = replace(TABLES["casino"], hit_soft_17=True), Place(Section.HARD, 11, 9)
    course, topics = charts.course(rules), (Topic(place), Topic(Place(Section.HARD, 11, 8)))
    course = replace(course, units=tuple(unit for unit in course.units if unit.topic in topics))
    monkeypatch.setattr(charts, "course", lambda rules: course)
    async with play() as player:
        await player.burst_keys(["1", "e", "down", "down", "right", "enter", "escape"])
        await player.burst_keys(["5", "1", "wait", *["d", "enter"] * 6, "escape", "5"])
        assert player.text.count("●") == 2 + 1
        await player.burst_keys(["escape", "escape", "1", "e", "d", "enter", "escape", "5", "5"])
        assert player.text.count("●") == 1 + 1


async def test_a_key_that_cannot_act_gives_the_true_reason(play):
    async with play(drill_ms=250) as player:
        await player.press("5", "1")
        for key, reason in (
            ("enter", "Answer this question first"),
            ("t", "Answer this question first"),
            ("i", "not open to this hand"),
            ("p", "only two cards of equal value"),
            ("s", "Next hand"),
            ("h", "No question is waiting"),
            ("escape", "choose a drill"),
            ("2", "250 ms"),
            ("+", "fastest pace"),
            ("-", "350 ms"),
            ("3", "No question is waiting"),
        ):
            await player.press(key)
            assert reason in player.text


async def test_a_count_is_edited_in_place_and_leaves_the_help_its_key(play):
    async with play() as player:
        await player.burst_keys(["5", "3", "2", "?"])
        assert "Help · True count" in player.text
        await player.burst_keys(["escape", "left", "-", "enter"])
        assert "Right answers 1 of 1" in player.text


async def test_a_running_count_drill_in_another_system(play):
    async with play(drill_ms=0) as player:
        await player.burst("52yy\n")
        count = sum(map(SYSTEMS["hi_opt_2"].tag, player.screen.view.question.cards))
        await player.burst("x\n")
        assert "“x” is not a count" in player.text
        await player.burst(f"{count}\n")
        assert "Right answers 1 of 1" in player.text


async def test_a_run_keeps_its_system_when_the_setting_changes(play):
    async with play(drill_ms=0) as player:
        await player.burst("52\n")
        count = sum(map(SYSTEMS["hi_lo"].tag, player.screen.view.question.cards))
        player.app.settings.change("count_system", "zen")
        await player.burst(f"{count}\n")
        assert "Right: " in player.text
        assert "Hi-Lo" in player.lines[0]
        await player.burst("\n")
        assert "Zen" in player.lines[0]


async def test_a_true_count_drill_by_clicks(play):
    async with play() as player:
        await player.burst("53")
        question = player.screen.view.question
        answer = true_count(question.running, question.cards_left)
        await player.click("Answer")
        assert "Give a count first" in player.text
        await player.click("+1" if answer > 0 else "−1", times=abs(answer))
        await player.click("Answer")
        assert "Right answers 1 of 1" in player.text
        assert "−8 ÷ 5.5 = −1.45" in player.text


async def test_the_index_drill_has_the_indices_of_the_casinos_rules(play):
    async with play(with_indices) as player:
        await player.burst_keys(["5", "4", "wait", "?"])
        assert "Hi-Lo · 6D S17 DAS LS" in player.text
        assert len(re.findall(r"\([+−]?\d\)", player.text)) == 22
        assert "14 v 10 (+3)" in player.words


async def test_mistakes_made_at_the_table_without_the_coach_reach_the_drill(play):
    async with play(with_history()) as player:
        await player.burst_keys(["5", "1", "wait", "escape", "5"])
        assert player.text.count("×") > 10

import asyncio

import pytest

from cardtable.ui.blackjack.opening import sit_down
from tests.ui.player import InlineWorker, at_table
from tests.ui.scenes.scene import with_history

ELEVEN = "5S 6H 6D 10C 2S 9S 9D"


class HeldWorker(InlineWorker):
    """Finishes one job for each release."""

    def __init__(self):
        super().__init__()
        self.releases = asyncio.Semaphore(0)

    async def _run(self, job):
        await self.releases.acquire()
        await super()._run(job)


@pytest.mark.parametrize(
    ("mode", "at_first", "when_asked", "after_a_mistake"),
    [
        ("off", False, False, False),
        ("on_request", False, True, False),
        ("after_mistake", False, True, True),
        ("always", True, True, True),
    ],
)
async def test_each_mode_speaks_when_it_should(play, mode, at_first, when_asked, after_a_mistake):
    async with play(at_table("casino", ELEVEN, "bet=10"), coach=mode) as player:
        for key, speaks in (("x", at_first), ("c", when_asked), ("s", after_a_mistake)):
            await player.burst(key)
            assert ("► Double +0.68" in player.words) == speaks
        assert ("× Stand" in player.words) == after_a_mistake


async def test_play_does_not_wait_for_advice_and_late_advice_is_not_shown_as_new(play):
    worker = HeldWorker()
    async with play(
        at_table("casino", ELEVEN, "bet=10"), coach="always", worker=worker, wait=False
    ) as player:
        await player.press("h")
        assert "You  13" in player.text
        worker.releases.release()
        await player.pilot.pause()
        await player.pilot.pause()
        assert "►" not in player.text
        worker.releases.release()
        await player.settle()
        assert "► Stand" in player.text


async def test_the_ace_question_has_advice_too(play):
    async with play(at_table("trondheim", "AS 10H KD 7C", "bet=5"), coach="always") as player:
        assert "► Ace is 11" in player.text


async def test_the_password_guards_the_coach_and_the_chart_of_twenty_one(play):
    async with play(at_table("twenty-one", "10S 10H 6D 8C", "bet=10"), coach="always") as player:
        await player.burst("tnope\n")
        assert "That is not the password" in player.text
        assert "−0." not in player.text
        await player.burst("clzwy\n")
        assert "► Hit −0.60" in player.words
        await player.click("Chart")
        assert "House edge 12.74%" in player.text


async def test_the_password_guards_the_review_of_twenty_one(play):
    async with play(lambda app: sit_down(app, "twenty-one")) as player:
        await player.burst_keys(["escape", "enter", "n", "escape", "enter", "4", "c"])
        assert "What is the password?" in player.text
        await player.burst("lzwy\n")
        assert "The house's edge −1.27" in player.words


async def test_the_rules_editor_shows_the_edge_as_rules_change(play):
    async with play() as player:
        await player.burst("1e")
        assert "House edge 0.33%" in player.text
        await player.burst_keys(["down"] * 9 + ["right"])
        assert "House edge 0.40%" in player.text


async def test_the_chart_marks_the_hand_in_play(play):
    async with play(at_table("casino", ELEVEN, "bet=10")) as player:
        await player.burst("t")
        assert "11 Dh Dh Dh Dh►Dh" in player.words
        await player.click("Rh")
        assert "16 v 9 · Surrender −0.500" in player.text


async def test_the_review_goes_through_rounds_played_without_the_coach(play):
    async with play(with_history()) as player:
        await player.burst("4c")
        assert "Rounds 58" in player.text
        assert "11 v 4: Hit, not Double" in player.text


async def test_the_count_leaves_out_a_hole_card_that_was_never_shown(play):
    async with play(
        at_table("casino", "10S 6H 6D KC QS", "bet=10"), count_at_table="shown"
    ) as player:
        assert "Count (true) +1 (0)" in player.words
        await player.burst("h\n")
        assert "Count (true) 0 (0)" in player.words


async def test_the_count_is_asked_for_now_and_then(play):
    opening = at_table("casino", "AS 5H KD 7C " * 4, "bet=5 bet=5 bet=5 bet=5")
    async with play(opening, count_at_table="asked") as player:
        await player.burst("5-3\n")
        assert "No, it is −4." in player.text

import pytest

from cardtable.blackjack.indices.published import PUBLISHED
from cardtable.blackjack.saving.games import Games
from cardtable.blackjack.screens.counting import upkeep
from cardtable.blackjack.simulation.ramp import bet_at, parse_ramp
from tests.blackjack.screens.counting.scenes import HI_LO, RAMP, with_games, with_indices


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(upkeep, "usual_rounds", lambda rules: 2_000_000)


def saved(player, name="Downtown"):
    return next(game for game in Games(player.app.database).all() if game.name == name)


async def test_a_game_from_its_description_to_its_table(play):
    async with play() as player:
        await player.burst("8\nThe [b]Strip\n")
        await player.burst_keys(["down", "down", "right", "enter"])
        await player.burst("t15\n")
        await player.burst_keys(["down", "t", *"1000", "enter", "down", "t", *"10000", "enter"])
        await player.press("enter")
        assert "6D H17 DAS LS · 75% dealt · limits 15 to 1,000 · bank 10,000" in player.text
        assert "bets from 15 to 180" in player.text
        game = saved(player, "The [b]Strip")
        assert len(game.indices.indices) == 22
        eleven = game.indices.by_decision.get((("hard", 11), 1, "double"))
        assert not eleven or eleven.count < 1  # The published +1 is for a dealer who stands.

        await player.burst("4r1%\n")
        assert "No ramp is safely within a risk of 1%" in player.words
        await player.burst("b200000\n")
        assert "The most won within a risk of 1%" in player.words
        await player.burst_keys(["escape", "6"])
        assert "Deal" in player.text
        assert player.screen.view.bank == 200_000


async def test_a_large_terminal_has_all_rules_on_one_page(play):
    async with play(with_games, size=(120, 35)) as player:
        await player.burst("8\n1l")
        assert "Decks" in player.text
        assert "Least bet" in player.text
        await player.resize(80, 24)
        assert "Decks" not in player.text
        await player.burst("25\nl")
        assert "Least bet" not in player.text
        await player.press("enter")
        assert "limits 25 to 1,000" in player.text


async def test_indices_are_picked_changed_and_restored(play):
    async with play(with_games) as player:
        await player.burst_keys(["8", "enter", "3", "wait", "+", "down", "enter"])
        assert "(+3) +4" in player.text
        own = saved(player).indices
        assert (own.insurance.count, len(own.indices)) == (4, 21)
        await player.burst("t0\n")
        assert "takes a whole number" in player.words
        await player.burst("5\n")
        assert saved(player).indices == with_indices().top(5)
        await player.click("Published")
        assert saved(player).indices == PUBLISHED
        await player.burst("uu")
        await player.press("escape")
        assert (saved(player).indices, saved(player).ramp) == (own, RAMP)
        assert "Won per hour" in player.text  # It is measured anew, with the ramp as it was.
        await player.burst("23")
        assert "Another system needs" in player.words
        await player.press("n")
        assert saved(player).indices == own


async def test_a_typed_ramp_is_kept_in_money_and_drilled(play):
    async with play(with_games) as player:
        await player.burst("8\n4t1,100\n")
        assert "top bet comes to 1,500" in player.words
        await player.burst("1,4@2,10@4\n")
        ramp = saved(player).ramp
        assert ramp == parse_ramp("15,60,150@4")
        await player.click("More rounds")
        assert "Your own ramp" in player.text
        assert "20,000,000" in player.text
        await player.burst_keys(["escape", "5", "2"])
        for _ in range(4):
            due = bet_at(ramp, player.screen.view.question.count)
            await player.burst_keys([*["up"] * (1 + [15, 60, 150].index(due)), "enter", "enter"])
        await player.burst("20\n")
        assert "Right answers 4 of 5" in player.text
        assert "60 at +2..+3" in player.text


async def test_games_are_copied_renamed_removed_and_found_in_the_palette(play):
    async with play(with_games) as player:
        await player.burst("8cstrip\n")
        assert "You already have a game" in player.words
        await player.burst("Uptown\n")
        assert player.text.count("+40.6") == 2
        await player.burst("rMidtown\nx")
        assert [game.name for game in Games(player.app.database).all()] == ["Downtown", "Strip"]
        await player.click("Undo")
        assert saved(player, "Midtown").ramp == RAMP
        await player.choose("counting Midtown")
        assert "Midtown" in player.lines[0]


async def test_each_drill_of_a_game_judges_its_answers(play):
    async with play(with_games, drill_ms=0) as player:
        await player.burst_keys(["8", "enter", "5", "1", "wait"])
        await player.press("n" if "Decline" in player.text else "h")
        assert "up: " in player.text
        assert "Below: " in player.text
        await player.burst_keys(["escape", "3"])
        for off in (0, 1):
            left = 6 - player.screen.view.question.discarded / 52
            await player.burst(f"{round(2 * left) / 2 + off}\n\n")
        assert "Right answers 1 of 2" in player.text
        await player.burst_keys(["escape", "4", "enter"])
        assert "The count was 0" in player.text
        count = HI_LO.running_count(player.screen.view.question.views[-1].unseen, 6)
        await player.burst(f"{count}\n")
        assert "Right answers 1 of 1" in player.text


async def test_the_costliest_error_leads_to_its_drill(play):
    async with play(with_games) as player:
        await player.burst("8\n")
        assert "Bet: 6.25 per hour" in player.text
        await player.burst("7\n")
        assert "What do you bet?" in player.text
        await player.burst_keys(["escape", "x", "y"])
        assert "6.25" not in player.text

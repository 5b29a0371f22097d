import re

from textual import events

from cardtable.mastermind.screens import opening
from tests.mastermind.screens.openings import at_board, rows_shown, status


def peg_at(player, row, slot):
    """On a board of 80×24 that still has its large pegs."""
    x, y = player.find(f" {row}  ")
    return x + 3 + 6 * slot, y


async def drag(player, start, end):
    await player.mouse(*start, events.MouseDown)
    await player.mouse(*end, events.MouseMove, events.MouseUp)


def notes_shown(player):
    """A row for each colour, of the marks in the panel."""
    rows = re.findall(r"│.*●([A-F].*)", player.text)
    return [re.sub(r"[][ ]", "", row) for row in rows]


async def test_held_pegs_stay_for_the_next_guess_and_typing_passes_over_them(play):
    async with play(at_board("ABCF")) as player:
        await player.burst("akbckd\nee\b\bff\n")
        assert rows_shown(player) == ["ABCD", "AFCF"]
        await player.burst_keys(["left", "k", "right", *"dd", "enter", *"bbb", "enter"])
        assert rows_shown(player)[2:] == ["ADCD", "BBCB"]
        await player.press("pageup", "pageup", "pageup", "pagedown")
        assert rows_shown(player)[4] == "ADCD"


async def test_pegs_are_dragged_from_the_palette_and_from_rows(play):
    async with play(at_board("ABCF", "ABCD")) as player:
        await drag(player, player.find("  F  "), peg_at(player, 2, 2))
        await drag(player, peg_at(player, 1, 3), peg_at(player, 2, 0))
        await drag(player, player.find("  E  "), peg_at(player, 1, 0))
        await player.click_at(*peg_at(player, 1, 1))
        await player.click("  A  ")
        assert rows_shown(player) == ["ABCD", "DBFA"]
        await drag(player, peg_at(player, 2, 0), peg_at(player, 2, 3))
        assert rows_shown(player) == ["ABCD", "ABFD"]
        await drag(player, peg_at(player, 2, 1), (60, 12))
        await player.press("enter")
        assert "this one has 3" in status(player)


async def test_notes_are_saved_with_their_game_and_its_replay_passes_over_them(play):
    marked = ["A×××××", "B·B··", "C·××·", "D·×··"]
    async with play() as player:
        await player.burst_keys(["2", "enter", "n", "space", "down", "right", "right"])
        await player.burst_keys(["space", "space", "down", "right", "enter"])
        assert notes_shown(player)[:4] == marked
        await player.press("escape")
        assert not notes_shown(player)
    async with play(size=(120, 35)) as player:
        await player.burst("2\n")
        assert notes_shown(player)[:4] == marked
        await player.click("●D")
        await player.burst("aaaa\n")
        assert "×D×" in player.text
    async with play(opening.play, size=(120, 35)) as player:
        assert "×D×" in player.text
        await player.press("ctrl+x", "y", "n")
        assert notes_shown(player)[0] == "A····"
        await player.burst_keys(["escape", "4", "left", "enter"])
        assert "1/3" in player.text


async def test_a_million_codes_are_listed_and_one_is_taken_into_the_row(play):
    async with play(at_board("ABCDEF", pegs=6, colours=10)) as player:
        await player.press("l", "end", "up")
        assert "► 999,999 ●J ●J ●J ●J ●J ●I" in player.words
        await player.press("enter", "enter")
        assert rows_shown(player) == ["JJJJJI"]
        await player.click("codes left")
        assert "262,144 codes left" in player.text
        assert "●H 12% 12%" in player.words
        assert "●I · ·" in player.words


async def test_the_panel_does_not_name_the_code_unasked(play):
    async with play(at_board("AEBC", "AABB", "ABCD"), size=(120, 35)) as player:
        assert "●A 71% 33% · ·" in player.words
        await player.burst("cafe\n")
        assert "%" not in player.text
        await player.click("Click or L for the list")
        assert "●A ●E ●B ●C" in player.words


async def test_a_guess_that_cannot_be_the_code_and_every_answer_are_explained(play):
    async with play(at_board("ABBC", "BBAB", "CDEF"), warn_of_impossible_guess=False) as player:
        await player.burst("abbdw")
        assert "No earlier answer rules ABBD out." in status(player)
        await player.burst("\baw")
        assert "row 2 would have had 0 in place, 0 misplaced. But it had 0 in place, 1" in status(
            player
        )
        await player.burst("\n\bc\n")
        await player.click("1 in place, 2 misplaced")
        for line in (
            "1 ●B ○ Misplaced: the code has B in slot 3.",
            "2 ●B ● In place",
            "4 ●B · No match: each B of the code is already counted.",
        ):
            assert line in player.words
        await player.press("down")
        assert "Row 1 had already ruled CDEF out." in status(player)

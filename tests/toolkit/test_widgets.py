import asyncio

import pytest
from textual import events

from cardtable.services.storage.settings import Settings
from tests.player import key_event
from tests.scene import with_history

TO_THE_PASSWORD = ("7", *["down"] * 5, "space")


@pytest.mark.parametrize(
    ("pasted", "stored"),
    [("[/b]x", "[/b]x"), ("a\x1b[2J\tb\n", "a\ufffd[2J b"), ("می\u200cرود", "می\u200cرود")],
)
async def test_pasted_text_stays_text(play, database, pasted, stored):
    async with play() as player:
        await player.burst_keys(TO_THE_PASSWORD)
        await player.paste(pasted)
        await player.press("enter")
    assert Settings(database).now.password == stored


async def test_a_line_takes_joiners_capitals_and_a_question_mark_as_typed(play, database):
    async with play() as player:
        await player.burst_keys([*TO_THE_PASSWORD, *"Яq?\u200cB", "enter"])
    assert Settings(database).now.password == "Яq?\u200cB"


async def test_a_field_steps_round_its_values_and_lists_them(play):
    async with play() as player:
        await player.press("7", "down", "left")
        assert "Theme High contrast" in player.words
        await player.press("space", "up", "enter")
        assert "Theme Light" in player.words
        await player.press("up", "right", "right")
        assert "Tema Lyst" in player.words


async def test_a_long_table_pages_jumps_and_scrolls(play):
    async with play(with_history()) as player:
        await player.press("4", "pagedown")
        assert "► 41" in player.text
        await player.press("end")
        assert "►  1" in player.text
        await player.burst("23")
        assert "► 23" in player.text
        await player.press("home")
        await player.mouse(60, 10, events.MouseScrollDown)
        assert "►" not in player.text
        await player.click_at(60, 4)
        assert "replay of round 56" in player.lines[0]


@pytest.mark.parametrize("keys", [("ctrl+k",), ("7", "space")], ids=["palette", "select"])
async def test_a_list_that_has_no_size_yet_survives_page_down(play, keys):
    async with play() as player:
        with player.app.batch_update():  # No layout gets in between the keys.
            for key in (*keys, "pagedown"):
                player.app.post_message(key_event(key))
            while not player.app.input_queue.is_empty and not player.app.return_code:
                await asyncio.sleep(0.01)
        await player.press("escape")
        assert "Settings" in player.text


async def test_a_screen_has_its_buttons_and_footer_in_its_first_frame(play):
    async with play() as player:
        frames = []
        player.app.post_display_hook = lambda: frames.append(player.lines)
        await player.press("1")
        first = next(frame for frame in frames if "PocketJack" in "".join(frame))
        assert first[-4:] == player.lines[-4:]
        assert "Sit down" in first[-3]


async def test_the_highlight_of_a_form_moves_with_the_focus(play):
    async with play() as player:
        await player.press("7")
        focused, other = (player.style_of(text) for text in ("As the system", "Green felt"))
        await player.press("down")
        assert player.style_of("Green felt").bgcolor == focused.bgcolor != other.bgcolor
        assert player.style_of("As the system").bgcolor == other.bgcolor


async def test_the_palette_leads_to_the_settings_while_they_are_open(play):
    async with play() as player:
        await player.press("f2", "f2")
        await player.choose("Settings")
        assert "Settings" in player.lines[0]
        await player.press("escape")
        assert "Pull up a chair." in player.text

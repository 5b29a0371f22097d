"""The two tests that every scene gets. `--snapshot-update` accepts a change: look at it first."""

import os
import time
from datetime import datetime
from zlib import crc32

import pytest
from rich.cells import cell_len

from tests.legibility import clipped, english, faint, uncommon
from tests.player import Player, make_app

MOST_BUTTONS = 6
LOOKS = {
    "nb": {"theme": "light", "four_colours": True},
    "ru": {"theme": "felt", "four_colours": True},
    "zh": {"theme": "contrast"},
}


def languages(name):
    """One a scene, and most often the longest, unless ALL_LANGUAGES is set: that takes minutes."""
    rota = ("ru", "zh", "ru", "nb")
    return LOOKS if os.environ.get("ALL_LANGUAGES") else [rota[crc32(name.encode()) % len(rota)]]


def faults_of(player, scene, language):
    faults = [*clipped(player.screen), *faint(player.screen), *uncommon(player.text)]
    faults += english(player.text, scene.latin) if language in ("ru", "zh") else []
    buttons = [str(one.label) for one in player.screen.query("ActionButton") if one.region]
    faults += buttons if len(buttons) > MOST_BUTTONS else []
    return faults + [line for line in player.lines if cell_len(line) != 80]


def snapshot_test(scenes):
    @pytest.mark.parametrize("name", scenes)
    def test(snap_compare, database, monkeypatch, name):
        monkeypatch.setattr(time, "time", datetime(2027, 1, 2, 20, 15).timestamp)
        scene = scenes[name]
        if scene.shows_folders and os.sep != "/":
            pytest.skip("folders end in a backslash here")

        async def arrive(pilot):
            player = Player(pilot)
            await player.burst_keys(["wait", *scene.keys.split()])
            # A scene that loses its way ends on the menu.
            assert len(player.app.screen_stack) > 1 or name.startswith(("menu", "large-menu"))
            faults = faults_of(player, scene, "en") if scene.size == (80, 24) else []
            assert not faults, faults
            # Read outside a paint, a dialog may keep a blank in the place of the screen behind it.
            player.screen.refresh()

        app = make_app(database, scene.opening, **scene.choices)
        assert snap_compare(app, terminal_size=scene.size, run_before=arrive)

    return test


def legibility_test(scenes):
    names = [name for name in scenes if scenes[name].size == (80, 24)]

    @pytest.mark.parametrize(("name", "language"), [(n, x) for n in names for x in languages(n)])
    async def test(play, name, language):
        scene = scenes[name]
        choices = LOOKS[language] | scene.choices
        async with play(scene.opening, language=language, **choices) as player:
            await player.burst_keys(scene.keys.split())
            assert faults_of(player, scene, language) == []

    return test

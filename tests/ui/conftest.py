from functools import partial

import pytest

from tests.ui.player import playing


@pytest.fixture
def play(data_path):
    """`async with play() as player` runs the app on this test's own data file."""
    return partial(playing, data_path)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    """Export writes to the current folder."""
    monkeypatch.chdir(tmp_path)

import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.mark.parametrize(
    ("arguments", "keys", "result"),
    [
        ([], "", "Blackjack"),
        (["blackjack", "--table", "pocketjack", "--shoe", "5S AH 6D KC"], "\r", "PocketJack!"),
        (["blackjack", "--rule", "decks=2"], "", "2 decks"),
        (["mastermind", "--pegs", "3", "--code", "abc"], "abc\r", "Well done"),
        (["mastermind", "--colours", "9", "--no-repeats"], "", "9 colours · no repeats"),
        (["grades"], "b", "2.0 B"),
    ],
)
def test_a_command_opens_its_screen_and_restores_the_terminal(arguments, keys, result):
    from tests.terminal import QUIT, Terminal

    with Terminal("cardtable", *arguments) as terminal:
        if keys:
            terminal.wait_for("Help")
            terminal.send(keys)
        terminal.wait_for(result)
        terminal.send(QUIT)
        terminal.wait_for("\x1b[?1049l")
        assert terminal.process.wait(30) == 0

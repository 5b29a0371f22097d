"""The yardstick: an option list and a footer."""

from typing import ClassVar

from textual.app import App
from textual.widgets import Footer, OptionList


class Bare(App):
    BINDINGS: ClassVar = [("q", "quit", "Quit")]

    def compose(self):
        yield OptionList("Blackjack", "Mastermind", "Grades", "Records", "Settings")
        yield Footer()


if __name__ == "__main__":
    Bare().run()

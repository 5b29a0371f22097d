"""The player's choices. Each takes effect, and is saved, at once."""

from collections.abc import Iterator
from functools import partial

from cardtable.locales.translate import tr
from cardtable.ui.controls import Control
from cardtable.ui.form_page import Field, FormPage, stepper
from cardtable.ui.screens.text_question import TextQuestion
from cardtable.ui.widgets.bars import Heading

PACES = (0, 100, 250, 500, 750, 1000, 1500)


class SettingsPage(FormPage):
    def heading(self) -> Heading:
        return Heading(tr("Settings"))

    def fields(self) -> list[Field]:
        settings = self.cardtable.settings
        now = settings.now
        pace = tr("{ms} ms a card", ms=now.dealer_ms) if now.dealer_ms else tr("Instant")
        return [
            Field(
                tr("Dealing pace"),
                pace,
                stepper(PACES, now.dealer_ms, partial(settings.change, "dealer_ms")),
                tr("How long the dealer takes to draw. Any key hurries him."),
            ),
            Field(
                tr("Peek password"),
                tr("Your own") if now.password else tr("The house's"),
                lambda by: self._ask_password(),
                tr("It shows the next card at a table that allows a peek."),
            ),
        ]

    def controls(self) -> Iterator[Control]:
        yield Control("enter", tr("Done"), self.go_back, button=True)
        yield from self.form_controls()

    def help_text(self) -> list[str]:
        return [
            tr("Choose a line with ↑ and ↓, and change it with ← and → or a click."),
            tr("Changes take effect at once, and are remembered."),
            tr("The file is {path}", path=self.cardtable.database.path),
        ]

    def _ask_password(self) -> None:
        def accept(text: str) -> None:
            self.cardtable.settings.change("password", text or None)

        question = tr("Type a new password, or nothing to go back to the house's.")
        self.app.push_screen(TextQuestion(tr("Peek password"), question, accept, masked=True))

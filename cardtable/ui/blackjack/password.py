"""Asking for the house's password."""

from collections.abc import Callable

from cardtable.blackjack.commands import DEFAULT_PASSWORD, Peek
from cardtable.blackjack.rules import Rules
from cardtable.locales.translate import tr
from cardtable.ui.keys import latin
from cardtable.ui.page import Page


def ask_password(page: Page, title: str, then: Callable[[Peek], object]) -> None:
    from cardtable.ui.screens.text_question import TextQuestion

    def accept(attempt: str) -> Peek:
        password = page.cardtable.settings.now.password or DEFAULT_PASSWORD
        # The field is masked, so a player cannot see which layout is on.
        return Peek(latin(attempt), latin(password))

    page.app.push_screen(
        TextQuestion(title, tr("What is the password?"), accept, masked=True, then=then)
    )


class Lock:
    """Keeps the odds of a table with a secret from the screen until the password is given."""

    def __init__(self, page: Page, rules: Rules) -> None:
        self._page = page
        self.is_open = not rules.dealer_never_busts

    def open_then(self, action: Callable[[], object]) -> None:
        def try_it(peek: Peek) -> None:
            self.is_open = peek.is_right
            if self.is_open:
                action()
            else:
                self._page.say(tr("That is not the password."), is_problem=True)

        if self.is_open:
            action()
        else:
            ask_password(self._page, tr("Coach"), try_it)

"""The player's choices. Each takes effect, and is saved, at once."""

from textual.binding import Binding

from cardtable.blackjack.screens import settings as blackjack
from cardtable.mastermind.screens import settings as mastermind
from cardtable.services.languages import LANGUAGES, insist_on, insisted_language
from cardtable.services.translate import later, tr
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.form import ButtonField, Field, FormScreen, setting, yes_or_no
from cardtable.toolkit.themes import TITLES


class SettingsScreen(FormScreen[None]):
    BINDINGS = [Binding("enter", "dismiss", later("Done"))]
    BUTTONS = ("dismiss",)
    DEFAULT_CLASSES = "settings"

    def heading(self) -> Heading:
        return Heading(tr("Settings"))

    def fields(self) -> list[Field | ButtonField]:
        app = self.app
        themes = {name: tr(title) for name, title in TITLES.items()}
        return [
            self._language(),
            setting(app, "theme", tr("Theme"), themes),
            setting(
                app,
                "four_colours",
                tr("Four-colour deck"),
                yes_or_no(),
                tr("Green clubs and blue diamonds."),
            ),
            Field(
                tr("Sound"),
                yes_or_no(),
                app.sound.is_on,
                lambda is_on: app.sound.toggle(),
                tr("F8 turns it on and off on every screen."),
            ),
            *blackjack.fields(self),
            *mastermind.fields(app),
        ]

    def help_text(self) -> list[str]:
        return [
            tr("Choose a line with ↑ and ↓, and change it with ← and → or a click."),
            tr("Changes take effect at once, and are remembered."),
            tr("The file is {path}", path=self.app.database.path),
        ]

    def _language(self) -> Field:
        names = {None: tr("As the system")} | {code: one.name for code, one in LANGUAGES.items()}
        current = insisted_language() or self.app.settings.now.language
        # The label stays findable for someone who cannot read the present language.
        label = " / ".join(dict.fromkeys((tr("Language"), "Language")))
        return Field(label, names, current if current in names else None, self._choose_language)

    def _choose_language(self, code: str | None) -> None:
        self.app.settings.change("language", code)
        insist_on(None)
        self.app.apply_settings()

"""The base of a screen whose sheet lives in memory until the user saves it."""

from collections.abc import Callable
from typing import Any

from cardtable.grades.saving.sheets import MAX_NAME
from cardtable.grades.screens.document import BaseDocument
from cardtable.services.translate import printable, tr
from cardtable.toolkit.dialogs import SaveChanges, TextQuestion
from cardtable.toolkit.screen import BaseScreen


class SavingScreen(BaseScreen[None]):
    document: BaseDocument[Any, Any, Any, Any]

    def document_facts(self) -> tuple[str, ...]:
        state = () if self.document.is_saved else (tr("not saved"),)
        return (*state, printable(self.document.name))

    def objection(self, action: str) -> str | None:
        """Why the action cannot be done now, as yet untranslated."""
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "save":
            return not self.document.is_saved
        return None if self.objection(action) else super().check_action(action, parameters)

    def explain_disabled(self, action: str, parameters: tuple[object, ...]) -> bool:
        if objection := self.objection(action):
            self.complain(tr(objection))
        elif action == "save":
            self.say(tr("This sheet is saved, and so is every edit as you make it."))
        return objection is not None

    def catch_up(self) -> None:
        super().catch_up()
        self.complain(tr("Another window has changed this sheet, so that was not done. Try again."))

    def action_save(self, then: Callable[[], object] = lambda: None) -> None:
        def accept(name: str) -> str:
            key = self.document.keep(self.app.database, name)
            self.app.settings.change("last_sheet", key)
            return key

        question, name = tr("What is the sheet's name?"), self.document.name[:MAX_NAME]
        self.ask(TextQuestion(tr("Save"), question, accept, text=name), lambda _: then())

    def has_unsaved_work(self) -> bool:
        return self.document.has_unsaved_edits or super().has_unsaved_work()

    def confirm_close(self, close: Callable[[], object]) -> None:
        if self.document.has_unsaved_edits:
            question = tr("Your edits are not saved. Save this as a sheet before you leave?")
            self.ask(SaveChanges(question), lambda yes: self.action_save(close) if yes else close())
        else:
            close()

"""The questions that take a policy to and from a file."""

from pathlib import Path

from cardtable.grades.exporting.gradebook import save_policy
from cardtable.grades.exporting.target import offered_name
from cardtable.grades.gradebook.book import Gradebook
from cardtable.grades.gradebook.policy import Policy
from cardtable.grades.importing.gradebooks import read_policy
from cardtable.grades.screens.export import ask_for_file
from cardtable.grades.screens.file_picker import FileBrowser
from cardtable.services.translate import tr
from cardtable.toolkit.screen import BaseScreen

SUFFIX = ".toml"


class PolicyPicker(FileBrowser[Policy]):
    SUFFIXES = (SUFFIX,)

    def open_file(self, path: Path) -> None:
        self.dismiss(read_policy(path))

    def prompt(self) -> str:
        return tr("Pick a policy: a file that ends in .toml.")

    def help_text(self) -> list[str]:
        return [self.prompt()]


def ask_to_save(screen: BaseScreen[None], book: Gradebook, title: str) -> None:
    def save(path: Path, overwrite: bool) -> None:
        save_policy(path, book, overwrite=overwrite)
        screen.say(tr("Exported to {path}", path=path))

    ask_for_file(screen, tr("Policy"), offered_name(title, SUFFIX), book.table.sources, save)

"""The questions before an export: its format, its file, and whether to replace one."""

from collections.abc import Callable
from pathlib import Path

from textual.binding import Binding

from cardtable.grades.exporting.target import Sources, check_target
from cardtable.services.translate import later, tr
from cardtable.toolkit.dialogs import Dialog, TextQuestion
from cardtable.toolkit.screen import BaseScreen
from cardtable.toolkit.target_file import ask_to_replace, path_ending_in


class FormatDialog(Dialog[str]):
    """Its answer is the file's suffix."""

    BINDINGS = [
        Binding("c", "dismiss('.csv')", later("CSV")),
        Binding("m", "dismiss('.md')", later("Markdown")),
        Binding("n", "cancel", later("Cancel")),
    ]
    BUTTONS = ("dismiss('.csv')", "dismiss('.md')", "cancel")

    def __init__(self) -> None:
        text = tr("CSV is for a spreadsheet. Markdown is for reading, and has the figures too.")
        super().__init__(tr("Export"), [text])


def ask_for_file(
    screen: BaseScreen[None],
    title: str,
    offered: str,
    sources: Sources,
    write: Callable[[Path, bool], object],
) -> None:
    """It ends as the offered name does. `write` is also told whether it may replace a file."""

    def accept(text: str) -> Path:
        check_target(path := path_ending_in(text, "." + offered.rpartition(".")[2]), sources)
        return path

    question = tr("What is the file's name? Without a path, it goes in the current folder.")
    dialog = TextQuestion(title, question, accept, text=offered)
    screen.ask(dialog, lambda path: ask_to_replace(screen, path, write))

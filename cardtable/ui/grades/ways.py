"""The ways between grade screens. Their imports are lazy, so a sheet pays only for itself."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from cardtable.grades.scales import Scale
from cardtable.grades.sheet import Kind
from cardtable.ui.grades.document import Document
from cardtable.ui.page import Page

if TYPE_CHECKING:
    from cardtable.ui.grades.sheet import SheetPage

_PAGES = {
    Kind.LETTERS: "letters:LettersPage",
    Kind.SCORES: "scores:ScoresPage",
    Kind.COURSES: "courses:CoursesPage",
    Kind.CLASS: "class_list:ClassPage",
}


def _page(name: str) -> Callable[..., Page]:
    page: Callable[..., Page] = resolve_name(f"{__package__}.{name}")
    return page


def page_for(document: Document) -> Page:
    return _page(_PAGES[document.sheet.kind])(document)


def pick_file(page: Page) -> None:
    page.app.push_screen(_page("file_picker:FilePicker")())


def preview_page(*arguments: object) -> Page:
    return _page("preview:PreviewPage")(*arguments)


def is_table(text: str) -> bool:
    return len(text.strip().splitlines()) > 1


def pick_scale(page: Page, picked: Scale | None, pick: Callable[[Scale | None], None]) -> None:
    page.app.push_screen(_page("scale_picker:ScalePicker")(picked, pick))


def export(page: "SheetPage") -> None:
    from cardtable.ui.grades.exporting import ask_format

    ask_format(page)

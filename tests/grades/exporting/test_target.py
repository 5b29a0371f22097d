import os
import shutil
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cardtable.engine.refusal import BadInput
from cardtable.grades.exporting.target import offered_name
from cardtable.grades.importing.opening import open_source
from cardtable.grades.importing.options import Options
from cardtable.grades.importing.reasons import Reason
from cardtable.grades.saving.sheets import SHEET_FORMAT, Sheets
from cardtable.services.storage.database import Database
from tests.grades.exporting.test_export import written
from tests.services.storage.make_sample import FORMATS

MARKS = b"Course,Credits,Grade\nAlgebra,5,A\nLogic,5,B\n"


def after_a_restart(data_path):
    with closing(Database(data_path)) as database:
        shelf = Sheets(database)
        return shelf.open(shelf.all()[0]).state


@pytest.fixture
def source(tmp_path, data_path):
    (path := tmp_path / "marks.csv").write_bytes(MARKS)
    with closing(Database(data_path)) as database:
        Sheets(database).keep(
            SHEET_FORMAT, open_source(Path("marks.csv"), Options()).sheet, "marks"
        )
    return path


def refusal(path, sheet):
    before = path.read_bytes()
    with pytest.raises(BadInput) as caught:
        written(path, sheet, overwrite=True)
    assert path.read_bytes() == before
    return caught.value.reason


def test_a_saved_sheet_never_replaces_its_source(source, data_path, monkeypatch):
    assert offered_name("marks", ".csv") == "marks (2).csv"
    monkeypatch.chdir(data_path.parent)
    names = [source, Path("../home/../marks.csv"), Path("hard.csv")]
    os.link(source, "hard.csv")
    if sys.platform != "win32":
        names.append(Path("soft.csv"))
        names[-1].symlink_to(source)
    sheet = after_a_restart(data_path)
    assert {refusal(name, sheet) for name in names} == {Reason.IS_THE_SOURCE}
    (other := Path("other.csv")).write_bytes(b"old")
    assert b"Algebra" in written(other, sheet, overwrite=True).read_bytes()


def test_a_source_that_has_moved_is_safe_too(source, data_path):
    moved = source.rename("moved.csv")
    assert refusal(moved, after_a_restart(data_path)) is Reason.MAY_BE_THE_SOURCE


@pytest.mark.parametrize("name", ["a.csv", "a.md"])
def test_a_sheet_of_an_earlier_release_replaces_only_its_exports(tmp_path, name):
    sheet = after_a_restart(shutil.copy(FORMATS / "2.sqlite3", tmp_path / "old"))
    (path := tmp_path / name).write_bytes(MARKS)
    assert refusal(path, sheet) is Reason.MAY_BE_THE_SOURCE
    path.unlink()
    first = written(path, sheet).read_bytes()
    assert written(path, sheet, overwrite=True).read_bytes() == first


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
def test_an_export_is_private(source, data_path):
    sheet = after_a_restart(data_path)
    path = written(Path("a.csv"), sheet)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o644)
    assert stat.S_IMODE(written(path, sheet, overwrite=True).stat().st_mode) == 0o600


@pytest.mark.parametrize("name", ["a.csv", "a.md"])
def test_an_export_has_joiners_but_no_escapes(name):
    title, persian = "Lab\x1b[2J\x9b", "علی\u200cرضا"
    courses = f"Course,Credits,Grade\n{title}\x07\u202e,5,A\n{persian},5,B"
    text = written(Path(name), open_source(courses, Options()).sheet).read_text(encoding="utf-8")
    assert not set(text) & set("\x1b\x9b\x07\u202e")
    assert persian in text
    assert len(open_source(text.lstrip("\ufeff"), Options()).sheet.courses) == 2


def test_the_offered_name_is_one_that_windows_allows():
    assert [offered_name(title, ".md") for title in ("9/B?", "Con")] == ["9-B-.md", "_Con.md"]

import csv
import json
import os
from html.parser import HTMLParser
from pathlib import Path

import openpyxl
import pytest

from cardtable.app.refusals import explain
from cardtable.engine.refusal import BadInput
from cardtable.grades.exporting.gradebook import Format, export
from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.book import Field, MakeUp, Scaling
from cardtable.grades.gradebook.grading import grades
from cardtable.grades.importing.gradebooks import read_gradebook
from cardtable.grades.importing.options import Options
from cardtable.services.translate import use_language
from tests.grades.gradebook.courses import CANVAS, POLICY, playing, small


@pytest.fixture
def graded(cli):
    Path("class.csv").write_text(CANVAS, encoding="utf-8")
    Path("policy.toml").write_text(POLICY, encoding="utf-8")
    return lambda *flags: cli("grades", "class.csv", "--policy", "policy.toml", *flags)


def rows(name):
    return list(csv.reader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


def test_json_has_the_figures_and_each_student(graded):
    facts = json.loads(graded("--json")[1])
    assert (facts["count"], facts["median"], facts["counts"]["C"]) == (3, 79, 2)
    assert facts["students"][0] == {
        "name": "Berg, Åse",
        "id": "007",
        "section": "S1",
        "total": 79,
        "letter": "C",
        "categories": {"Homework": 100, "Exam": 70},
        "dropped": [],
        "undecided": None,
    }


def test_the_summary_says_who_is_near_a_letter_and_who_has_no_total(graded):
    Path("policy.toml").write_text(POLICY.replace('missing = "zero"', ""), encoding="utf-16")
    text = graded("--summary")[1]
    assert "007 · Berg, Åse · 79.00 · C · just under B" in text
    assert "“HW 2” is empty" in text
    assert "empty grade: 1" in graded("--export", "out.csv", "--format", "registrar")[1]
    assert rows("out.csv")[2] == ["008", "'=1+1", "S2", "", ""]


def test_canvas_and_moodle_get_what_their_importers_take_in_any_language(graded):
    for name in ("canvas", "moodle"):
        assert graded("--export", f"{name}.csv", "--format", name, "--lang", "nb")[0] == 0
    assert rows("canvas.csv")[:3] == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Final total"],
        ["Points Possible", "", "", "", "", "100"],
        ["Berg, Åse", "501", "007", "aberg", "S1", "79.00"],
    ]
    assert rows("moodle.csv") == [
        ["ID number", "Final total"],
        *(["007", "79.00"], ["008", "77.90"], ["009", "87.05"]),
    ]


def test_moodle_is_never_given_a_row_without_a_key():
    with pytest.raises(BadInput) as refusal:
        export(Path("m.csv"), playing(small(), c.AddStudents("Bo")).view, Format.MOODLE, "", False)
    assert "Bo has no unique one" in explain(refusal.value)


def test_in_a_workbook_names_and_ids_are_text_and_totals_are_numbers():
    names = ["=1+1", "<r>x</r>", "1e5"]
    export(Path("out.xlsx"), small(names=names), Format.REGISTRAR, "", False)
    _, *table = openpyxl.load_workbook("out.xlsx").active.iter_rows()
    assert [cell.value for cell in table[0]] == ["0000", "=1+1", "A", 79, "C"]
    assert [(row[1].value, row[1].data_type) for row in table] == [(name, "s") for name in names]
    assert os.name == "nt" or Path("out.xlsx").stat().st_mode & 0o077 == 0


def test_reports_have_a_page_each_in_which_names_are_text():
    export(Path("out.html"), small(names=["<script>", "B", "C"]), Format.REPORTS, "<i>", False)
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), texts.append
    parser.feed(Path("out.html").read_text(encoding="utf-8"))
    assert (tags.count("section"), {"script", "i"} & {*tags}) == (3, set())
    assert {"<script>", "excused", "Total: 79.00", "Percentage points short of B: 1.00"} <= {*texts}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", ["full.csv", "full.xlsx", "full.md"])
def test_the_full_export_opens_again_with_the_same_figures(cli, name, language):
    policy = POLICY.replace("30", "30\nlate = { per_day = 7 }")
    book = playing(
        small(policy, names=["=A|*", "'+b", "李; 雷"], late={"HW 1": [0, 90_061, 5]}),
        c.AddStudents("Gone\nAside\nNew"),
        c.RemoveStudent(3),
        c.ToggleStudent(4),
        c.AddColumn("Total", "7.5"),
        c.SetMark(5, "Total", "1.125"),
        c.AddMakeUp(MakeUp("Exam", "Total")),
        c.SetLetter(1, "I", "Ill"),
        c.AddCurve("Exam", Scaling.TOP),
        c.AddCurve(None, Scaling.MEAN, "70"),
    ).view
    use_language(language)
    export(Path(name), book, Format.FULL, "", False)

    def figures(one):
        people = {row: [one.field(row, which) for which in Field] for row in one.rows}
        return [*people.values(), *((grade.total, grade.by_hand) for _, grade in grades(one))]

    assert figures(read_gradebook(Path(name), Options())) == figures(book)
    assert json.loads(cli("grades", name, "--json")[1])["mean"] == 70


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--export", "class.csv", "--overwrite"], "never changed"),
        (["--export", "there.csv"], "--overwrite"),
        (["--export", "out.pdf"], ".csv, .xlsx, .md"),
        (["--export", "out.csv", "--format", "reports"], ".html"),
        (["--json", "--format", "canvas"], "--format needs --export"),
        (["--json", "--column", "Exam"], "--column does not go"),
        (["--json", "--policy", "there.csv"], "policy is empty"),
    ],
)
def test_a_mistake_is_one_line_and_changes_no_file(graded, data_path, flags, words):
    Path("there.csv").touch()
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, printed, error = graded(*flags)
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert words in error
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_row_of_averages_in_a_full_export_never_passes_for_a_student(cli):
    export(Path("full.csv"), small(), Format.FULL, "", False)
    text = Path("full.csv").read_text(encoding="utf-8")
    Path("full.csv").write_text(text.replace("Points Possible", " points possible "), "utf-8")
    assert json.loads(cli("grades", "full.csv", "--json")[1])["count"] == 3
    Path("full.csv").write_text(text.replace("\n\n", "\nAverage,,,9,8.5,42\n"), encoding="utf-8")
    assert "rows or titles have been changed" in cli("grades", "full.csv", "--json")[2]


@pytest.mark.parametrize("target", ["marks.csv", "policy.csv"])
def test_an_export_replaces_neither_standard_input_nor_the_policy(cli, monkeypatch, target):
    Path("marks.csv").write_text("Name,Exam (50)\nAda,40\nBo,45\n", encoding="utf-8")
    policy = '[[category]]\nname = "All"\nweight = 1\ncolumns = ["*"]\n'
    Path("policy.csv").write_text(policy, encoding="utf-8")
    before = Path(target).read_bytes()
    with Path("marks.csv").open(encoding="utf-8") as marks:
        monkeypatch.setattr("sys.stdin", marks)
        flags = "--policy", "policy.csv", "--export", target, "--overwrite"
        status, _, errors = cli("grades", "-", *flags)
    assert (status, Path(target).read_bytes()) == (2, before)
    assert "never changed" in errors

"""Layouts on which a plain reader gives a wrong figure without a word."""

import json
from decimal import Decimal

import pytest
from msgspec.structs import replace

from cardtable.grades.analysis import analyse
from cardtable.grades.files.opening import open_source
from cardtable.grades.files.options import Options
from cardtable.grades.sheet import Gap

CLASS = "Name,Score|Ann,90|Bob,70|Cy,50|"
THREE = {"count": 3, "mean": 70}
LAYOUTS = {
    "a number alone is no code": (
        "Subject,Course Number,Title,Credits,Grade|MATH,101,Calculus,4,A|ENGL,101,Essays,4,C",
        "--scale=us",
        {"average": 3, "credits_earned": 8},
    ),
    "a retake under a code in two columns": (
        "Subject,Course,Credits,Grade|MATH,101,4,F|ENGL,101,4,C|MATH,101,4,A",
        "--scale=us",
        {"average": 3},
    ),
    "credits before hours": (
        "Дисциплина,Часы,З.е.,Оценка|Химия,144,4,5 (отлично)",
        "--scale=russia",
        {"credits_earned": 4},
    ),
    "a class's hours weigh nothing": ("Student,Score,Hours|Ann,90,10|Bob,50,1|Cy,70,0", "", THREE),
    "credit that is a mark": (
        "Name,Exam,Participation credit|Ann,90,10|Bob,50,1|Cy,70,5",
        "--column=Ex",
        THREE,
    ),
    "a nameless sum": (CLASS + ",210", "", THREE),
    "a nameless student": (CLASS + ",30", "", {"count": 4}),
    "footers with more words": (CLASS + "Gjennomsnitt klasse,70|Maks,100", "", THREE),
    "a student called Max above a footer": (CLASS + "Max,70|Average (n=4),70", "", {"count": 4}),
    "a Chinese footer": ("姓名,成绩|甲,90|乙,70|丙,50|班级平均分,70|及格率,66.7%", "", THREE),
    "a course on averages": (
        "Course,Grade|Logic,A|Moving Average Models,C",
        "--scale=us",
        {"average": 3},
    ),
    "extra credit among shares": (
        "Name,Grade (%)|Ann,0.9|Bob,1.05",
        "",
        {"out_of": None, "counts": {}},
    ),
    "a maximum for each row": (
        "Name,Score,Max|Quiz,18,20|Lab,45,50|Exam,90,100",
        "",
        {"mean": 90, "out_of": 100},
    ),
    "late as a plain word": (
        "Name,Late Middle Ages essay,Days late|Ann,80,2|Bob,60,0",
        "",
        {"mean": 70},
    ),
    "Canvas's totals are percentages": (
        "Student,Essay (101),Final Score|Points Possible,20,(read only)|Ann,9,45",
        "--column=Final",
        {"out_of": 100},
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout(cli, tmp_path, name):
    rows, flag, expected = LAYOUTS[name]
    (path := tmp_path / "marks.csv").write_text(rows.replace("|", "\n"), encoding="utf-8")
    status, out, err = cli("grades", path, "--json", *flag.split())
    assert (status, err) == (0, "")
    assert {key: json.loads(out)[key] for key in expected} == expected


def test_an_excused_mark_never_counts_as_zero():
    opened = open_source("Student,Essay,Exam\nAnn,EX,60\nBob,,80\nCy,70,70", Options())
    weights = (("Essay", Decimal(1)), ("Exam", Decimal(1)))
    grading = replace(opened.sheet.grading, column=None, weights=weights, gap=Gap.ZERO)
    assert analyse(opened.roster, grading).mean * 3 == 60 + 40 + 70

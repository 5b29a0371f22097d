"""Layouts on which a plain reader gives a wrong figure without a word."""

import json
from decimal import Decimal

import pytest
from msgspec.structs import replace

from cardtable.engine.refusal import BadInput
from cardtable.grades.analysis import analyse
from cardtable.grades.importing.guesses import Topic
from cardtable.grades.importing.opening import open_source
from cardtable.grades.importing.options import Options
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
    "a nameless student": (CLASS + ",30", "--row=5=keep", {"count": 4}),
    "footers with more words": (CLASS + "Gjennomsnitt klasse,70|Maks,100", "", THREE),
    "a student called Max above a footer": (CLASS + "Max,62|Average (n=4),68", "", {"count": 4}),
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
        "Student,ID,Section,Essay (101),Final Score|Points Possible,,,20,(read only)|Ann,7,A,9,45",
        "--column=Final",
        {"out_of": 100},
    ),
    "a retake among odd codes": (
        "Emne,Studiepoeng,Karakter|IN1000,10,E|EXPHIL03,10,B|Valgfag,5,A|Valgfag,5,A|IN1000,10,A",
        "--scale=norway",
        {"count": 4, "credits_earned": 30},
    ),
    "a retake under a short code": (
        "Course,Title,Credits,Grade|CS 61A,Lisp,4,D|MATH 1A,Calculus,4,B|CS 61A,Lisp,4,A",
        "--scale=us",
        {"average": 3.5},
    ),
    "a candidate number for each exam": (
        "Emne,Kandidatnr,Karakter|IN1000,152,C|MAT1100,88,B|IN1000,17,A",
        "--scale=norway",
        {"average": 4.5},
    ),
    "a term that is written once": (
        "Term,Course,Grade|Fall 2024,Logic,A|,Essays,C|Spring 2025,Ethics,B",
        "--scale=us",
        {"terms": {"Fall 2024": 3, "Spring 2025": 3}},
    ),
    "a student's own credits weigh nothing": (
        "Student,Credits,Exam|Ann,90,90|Bob,12,50|Cy,0,70",
        "",
        THREE,
    ),
    "Google Classroom": (
        "Last Name,First Name,Essay|Date,,12-Sep-2026|Points,,120|Ng,Ann,90|Li,Bob,70|Wu,Cy,50",
        "",
        THREE | {"out_of": 120},
    ),
    "Microsoft Teams": (
        "Full Name,Essay,Points,Feedback|Ann,90,120,Good|Bob,70,120,|Cy,50,120,",
        "",
        THREE | {"out_of": 120},
    ),
    "Brightspace": (
        "Last Name,First Name,Final Numerator,Final Denominator|Ng,Ann,54,60|Student,ZZDemo,0,60",
        "",
        {"count": 1, "out_of": 60},
    ),
    "Blackboard's thousands and preview user": (
        'Last Name;Total [Total Pts: up to 1,050 Score]|Ng;"1,020.00"|Li;420.00|Wu_PreviewUser;0',
        "",
        {"mean": 720, "out_of": 1050},
    ),
    "a row called Max": (
        "Name,Exam,Quiz|Max,120,20|Weight,70%,30%|Ann,90,18|Bob,70,20|Cy,50,9",
        "--column=Exam",
        THREE | {"out_of": 120},
    ),
    "a student called Max first": (
        "Name,Exam,Quiz|Max,90,15|Bob,70,20|Cy,50,9",
        "--column=Exam",
        THREE,
    ),
    "what follows a footer": (CLASS + "Class mean,70|SD,20|Highest score,90|,3", "", THREE),
    "a tally under the class": (CLASS + "|Grade,Count|A,1|C+,1|E,1", "", THREE),
    "a course on quality": ("Предмет,Оценка|Химия,5|Качество кода,3", "", {"count": 2}),
    "a sum filled down": (
        "Name,Part,Total,Rank|Ann,90,90,1|Bob,70,70,2|Cy,50,50,3|,,0,4|,,0,4",
        "--column=Total",
        THREE,
    ),
    "dates as titles": (
        "№;Фамилия, имя;30.09;02.10|1;Иванов Иван;5;4|2;Петрова Анна;3;4",
        "--column=30.09",
        {"count": 2, "mean": 4},
    ),
    "titles in two rows": (
        "Name,Task,,Sum|,1,2,|Ann,5,90,95|Bob,7,70,77|Cy,8,50,58",
        "--column=3",
        THREE | {"column": "Task 2"},
    ),
    "a maximum in brackets": ("Name,Test (60)|Ann,55|Bob,48", "", {"out_of": 60}),
    "a task's number is no maximum": ("Name,Oppgave 1 av 3|Ann,45|Bob,38", "", {"out_of": None}),
    "a slip above the maximum": (CLASS + "Di,850", "--maximum=100", {"above_maximum": 1}),
    "a task on time": ("Name,Reaction Time,Exam|Ann,82,1|Bob,72,2", "--column=Re", {"mean": 77}),
    "marks with their maximum": (
        "Name,Quiz|Ann,17/20|Bob,12/20|Cy,EX|Di,0|Ed,ill|Fay,11/20",
        "",
        {"mean": 10, "out_of": 20},
    ),
    "China's five levels": (
        "课程,学分,成绩|高数,2,92|英语,1,良好|体育,1,及格",
        "--scale=china",
        {"average": 3, "mean": 83.5},
    ),
    "a fail in words counts": (
        "课程,学分,成绩|高数,2,92|物理,2,不及格|体育,1,合格",
        "--scale=china",
        {"average": 2, "credits_earned": 3},
    ),
    "four levels": ("姓名,等级|甲,优|乙,合格|丙,不合格|丁,合格", "", {"count": 4, "mean": 70}),
    "a level beside its score": ("姓名,成绩,等级|甲,90,优秀|乙,70,中等|丙,50,不及格", "", THREE),
    "two halves of a school year": (
        "Course,Term,Grade|ALGEBRA 1,S1,A|ALGEBRA 1,S2,C",
        "--scale=us",
        {"average": 3},
    ),
    "subjects in words": (
        "Subject,Course Number,Grade|Math,101,A|English,101,C|Chemistry,1XX,P",
        "--scale=us",
        {"average": 3},
    ),
    "merged years and terms": (
        "Year,Term,Course,Grade|2023,Fall,Art,A|,,Bio,C|,Spring,Law,B|2024,Fall,Gym,A",
        "--scale=us",
        {"terms": {"2023 Fall": 3, "2023 Spring": 3, "2024 Fall": 4}},
    ),
    "weights, with several rows for a student": (
        "Student,Weight,Score|Ann,20,100|Ann,60,50|Cy,20,80",
        "",
        {"mean": 66},
    ),
    "a pupil called Maxim": ("Имя;Алгебра;Химия|Макс;5;5|Аня;4;3", "--column=Ал", {"count": 2}),
    "a total on top is no maximum": (
        "Name,Score|Total,210|Ann,90|Bob,70|Cy,50",
        "",
        THREE | {"out_of": None},
    ),
    "dates and maximums with no label": (
        "Name,Lab,Quiz|,9/5,9/12|,10,120|Ann,8,90|Bob,7,70|Cy,9,50",
        "--column=Quiz",
        THREE | {"out_of": 120},
    ),
    "the numbers of the columns": (
        "№;Предмет;Оценка|1;2;3|1;Химия;5|2;Физика;4",
        "",
        {"mean": 4.5},
    ),
    "a signature under the footers": (CLASS + "Class avg,70|Pass rate,100|Teacher: Ng,", "", THREE),
    "an average between sections": (
        "Navn;Poeng|Ola;90|Kari;50|Snitt 8A;70|Per;70",
        "--row=5=keep",
        THREE,
    ),
    "two marks are no fraction": ("ФИО;Оценка|Аня;5/4|Боря;4/4|Вова;5", "", {"count": 1}),
    "a form's score among its answers": (
        "Timestamp,Score,Legs of a spider?|1/2/2026 9:00,4 / 5,8|1/2/2026 9:01,3 / 5,6",
        "",
        {"mean": 3.5, "out_of": 5},
    ),
    "a Note of numbers": ("Fach;Note|Kunst;1,5|Physik;2,5", "", {"column": "Note", "mean": 2}),
    "a Note of words": ("Name,Note,Essay|Ann,ill,90|Bob,late,70|Cy,,50", "", THREE),
    "Canvas's points are no percentages": (
        "Student,ID,Section,Essay (101),Final Points|Points Possible,,,120,|Ann,7,A,95,95",
        "--column=Final",
        {"out_of": None},
    ),
    "closing rows with no id": (
        "Name,Email,Score|Ann,a@x,90|Bob,b@x,70|Cy,c@x,50||Rubric,1.0,4",
        "",
        THREE,
    ),
    "maximums in the last row": (CLASS + "Maksimum,120", "", THREE | {"out_of": 120}),
    "a last row called Possible": (CLASS + "Possible,120", "", THREE | {"out_of": 120}),
    "each line in quotes": ('"Name;Score"|"Ann;90,5"|"Bob;49,5"', "", {"mean": 70}),
    "years over unknown titles": (
        ",2019,2020|Nama,Ganjil,Genap|Ani,1,90|Budi,2,50",
        "--column=3",
        {"mean": 70},
    ),
    "a header with another separator": ("Student,Grade|1001;90|1007;70|1009;50", "", THREE),
    "long ids and no header": ("59211685,90|46379136,70|62913018,50", "", THREE),
    "row numbers called Lp": (
        "Lp,Ocena|" + "|".join(f"{n},4" for n in range(12)),
        "",
        {"count": 12},
    ),
    "maximums above the titles": (
        ",Lab,Exam|Points possible,10,120|Name,,|Ann,8,90|Bob,7,70|Cy,9,50",
        "--column=Exam",
        THREE | {"out_of": 120},
    ),
    "a footer's label beside its value": (
        "Name,Lab,Exam|Ann,1,90|Bob,2,70|Cy,4,50|,avg,70",
        "--column=3",
        THREE,
    ),
    "tasks by number, and no title for names": (
        ",1,2,3,Total|Ann,40,30,20,90|Bob,5,5,40,50",
        "--column=Total",
        {"mean": 70},
    ),
    "letters among the titles": (
        "Essay,Exam,P,F|90,1,1,0|70,2,1,0|50,4,0,1",
        "--column=Essay",
        THREE,
    ),
    "a maximum with decimals": ("Name,Quiz [120.0]|Ann,90|Bob,30", "", {"out_of": 120}),
    "a maximum in the next column": ("login,got,points_available|a,90,120", "", {"out_of": 120}),
    "each student's best is no maximum": (
        "Name,Lab,Quiz,Max|Ann,9,90,90|Bob,80,70,80|Cy,9,50,50",
        "--column=Quiz",
        THREE,
    ),
    "a limit of words is no maximum": ("Name,Essay (max 500 words)|Ann,80", "", {"out_of": None}),
    "percent as a task's word": ("Name,Percent yield lab|Ann,18", "", {"out_of": None}),
    "numbers before the names": ("Who,Pupil,Essay|14,Ann,90|3,Bob,70|27,Cy,50", "", THREE),
    "R's row numbers": ("Name;Essay|1;Ann;90|2;Bob;70|3;Cy;50", "", THREE),
    "blocks of courses": (
        "Cours;Coef;Note|UE A;4;12,25|Maths;3;13|Chimie;1;10|UE B;4;14,75|Droit;1;11|Art;3;16",
        "",
        {"count": 4, "average": 13.5},
    ),
    "terms as headings": (
        "Fall 2024|Course,Units,Grade|Art,1,A|Term GPA,4|Spring 2025|Course,Units,Grade|Law,1,C",
        "",
        {"terms": {"Fall 2024": 4, "Spring 2025": 2}},
    ),
    "tables side by side": (
        "课程,成绩,学分,课程,成绩,学分|甲,1,9,丙,90,1|乙,2,1,丁,50,1",
        "--column=5",
        {"mean": 70},
    ),
    "known titles under merged ones": (
        "姓名,语文,,数学,|,分数,排名,分数,排名|甲,1,1,90,1|乙,2,2,70,2|丙,3,3,50,3",
        "--column=4",
        THREE | {"column": "数学 分数"},
    ),
    "merged titles over names that have none": (
        ",Test,,Exam,|,1,Sum,1,Sum|Ann,1,9,7,90|Bob,2,4,3,70|Cy,3,5,2,50",
        "--column=5",
        THREE | {"column": "Exam Sum"},
    ),
    "columns numbered from zero": (
        ",0,1,2,3|Ann,90,1,1,1|Bob,70,2,2,2|Cy,50,3,3,3",
        "--column=0",
        THREE,
    ),
    "CP is class participation": (
        "Student ID,CP,Exam|s1,100,90|s1,65,70|s2,80,50",
        "--column=Exam",
        THREE,
    ),
    "a unit is a course": (
        "Unit,Mark|BIO1001,40|BIO1001,90|ART1002,70|LAW1003,50",
        "--scale=uk",
        THREE,
    ),
    "a fraction of a decimal": ("Name,Score|Ann,9/10|Bob,7/10|Cy,1.25/2.5", "", THREE),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layout(cli, tmp_path, name):
    rows, flag, expected = LAYOUTS[name]
    (path := tmp_path / "marks.csv").write_text(rows.replace("|", "\n"), encoding="utf-8")
    status, out, err = cli("grades", path, "--json", *flag.split())
    assert (status, err) == (0, "")
    assert {key: json.loads(out)[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("Module,0,0|Algebra,5,12|Optics,10,14", "DOUBTFUL_HEADER"),
        ("ID,Name,Test,Exam|,Ann,64.1,80|s2,Bob,50,70|s3,Cy,40,60", "DOUBTFUL_ROW"),
        (",Guide|,Note:|,Save often|,Use white cells|,Keep a copy|,Ask us|,2024", "NO_MARKS"),
    ],
)
def test_what_may_be_no_mark_is_not_read_in_silence(rows, reason):
    with pytest.raises(BadInput, match=reason):
        open_source(rows.replace("|", "\n"), Options())


def test_an_id_names_students_better_than_a_word_that_repeats():
    opened = open_source("ID,Type,Score\ns1,Day,90\ns2,Day,70\ns3,Day,50", Options())
    assert opened.value(Topic.NAME) == "ID"


def test_an_excluded_row_has_no_say_in_the_scale():
    opened = open_source("Name,Mark\nAnn,5\nBob,4\nCy,55", Options())
    analysis = analyse(opened.roster, replace(opened.sheet.grading, excluded=(2,)))
    assert [one.scale.name for one in analysis.averages] == ["russia"]


def test_a_total_needs_the_maximum_of_marks_that_stop_short_of_100():
    opened = open_source("Student,Essay\nAnn,58\nBob,55", Options())
    grading = replace(opened.sheet.grading, column=None, weights=(("Essay", Decimal(1)),))
    with pytest.raises(BadInput, match="NO_MAXIMUM"):
        analyse(opened.roster, grading)


def test_an_excused_mark_never_counts_as_zero():
    opened = open_source("Student,Essay /100,Exam /100\nAnn,EX,60\nBob,,80\nCy,70,70", Options())
    weights = (("Essay /100", Decimal(1)), ("Exam /100", Decimal(1)))
    grading = replace(opened.sheet.grading, column=None, weights=weights, gap=Gap.ZERO)
    assert analyse(opened.roster, grading).mean * 3 == 60 + 40 + 70

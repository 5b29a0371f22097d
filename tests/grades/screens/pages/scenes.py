from random import Random

from cardtable.grades.screens.gradebook.adjustments import LetterScreen, MakeUpScreen
from cardtable.grades.screens.gradebook.class_page import ClassPageScreen
from cardtable.grades.screens.gradebook.export import ExportScreen
from cardtable.grades.screens.gradebook.policy import PolicyScreen
from cardtable.grades.screens.gradebook.student import StudentScreen
from cardtable.grades.screens.open_gradebook import OpenGradebook
from tests.grades.gradebook.courses import course
from tests.scene import Scene, enlarged

POLICY = """
missing = "zero"
cutoffs = {A=93, "A-"=90, "B+"=87, B=83, "B-"=80, "C+"=77, C=73, "C-"=69.5, D=60, F=0}

[[category]]
name = "Homework"
weight = 30
columns = ["HW *"]
drop_lowest = 1
late = { per_day = 10 }

[[category]]
name = "Exams"
weight = 70
columns = ["Midterm", "Final"]
missing = "skip"
"""
LATIN = (
    *("student", "homework", "exams", "midterm", "final", "retake"),
    *("xlsx", "page", "down", "registrar"),
)


def term():
    rng, size = Random(3), 30
    skills = [rng.uniform(0.6, 1) for _ in range(size)]

    def marks(most):
        return [most, *(min(round(most * rng.gauss(skill, 0.06)), most) for skill in skills)]

    columns = {f"HW {n}": marks(20) for n in range(1, 5)} | {"Midterm": marks(50)}
    columns |= {"Final": [100, *[""] * size], "Retake": [50, 48, *[""] * (size - 1)]}
    columns["HW 2"][1], columns["HW 3"][2], columns["HW 4"][2] = "EX", "", ""
    return course(columns, POLICY, late={"HW 1": [100_000, *[0] * (size - 1)]})


def opening(screen, book, *more):
    return lambda app: app.push_screen(screen(OpenGradebook("MA101", book), *more))


def _of(screen, keys="", *more):
    return Scene(opening(screen, term(), *more), f"wait {keys}", latin=LATIN)


SCENES = {
    "policy-category": _of(PolicyScreen, "pagedown"),
    "student": _of(StudentScreen, "down", range(30), 0),
    "class-letters": _of(ClassPageScreen, "down"),
    "curve": _of(ClassPageScreen, "v wait up 2"),
    "make-up": _of(MakeUpScreen, "down left", "Midterm"),
    "letter-by-hand": _of(LetterScreen, "b", 0),
    "hand-in": _of(ExportScreen),
    "large-assignments": _of(ClassPageScreen, "5")._replace(size=(120, 35)),
}
SCENES |= enlarged(SCENES, "student")

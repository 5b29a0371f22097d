import atexit
import shutil
from functools import cache
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from cardtable.grades.importing.options import Options
from cardtable.grades.scales import SCALES
from cardtable.grades.screens.file_picker import FilePicker
from cardtable.grades.screens.routes import open_file
from tests.legibility import english
from tests.scene import Scene, enlarged

YEARS = "abcabcabbbccddaaaabbcceeabbbcccfaaaabbbc"
TRANSCRIPT = b"""Code,Course,Term,Studiepoeng,Grade,Status
MA101,Algebra,2024-1,7.5,F
PH101,Optics,2024-1,7.5,C
CS101,Logic,2024-1,15,B
MA101,Algebra,2024-2,7.5,C
PH102,Waves,2024-2,7.5,D
CS102,Systems,2024-2,10,B
HS100,Safety,2024-2,2.5,Pass
MA201,Topology,2025-1,7.5,A
CS201,Networks,2025-1,15,B
CS300,Thesis,2025-2,30,A,planned
"""
LATIN = (
    *("algebra", "optics", "logic", "waves", "systems", "safety", "topology", "networks"),
    *("thesis", "pass", "student", "lab", "exam", "points", "possible", "test", "utf", "ill"),
    *("csv", "xlsx", "markdown", "code", "course", "term", "credits", "grade"),
)


def gradebook(students=32):
    rng = Random(5)
    rows = [
        f"Student {n},{rng.randint(8, 20)},{min(round(rng.gauss(68, 17) * 2) / 2, 100)}"
        for n in range(1, students + 1)
    ]
    extra = ["Student 98,12,EX", "Student 99,15,ill", "Test Student,20,100"]
    return "\n".join(["Student,Lab,Exam", "Points Possible,20,100", *rows, *extra]).encode()


def from_file(data):
    return lambda app: open_file(app, data, Options())


@cache
def folder():
    root = Path(mkdtemp())
    atexit.register(shutil.rmtree, root)
    (root / "2025" / "MA101").mkdir(parents=True)
    for name in ("MA101.csv", "PH101.xlsx", "PH101.pdf"):
        (root / "2025" / name).write_bytes(gradebook())
    return root / "2025"


def _of(data, keys=""):
    return Scene(from_file(data), f"wait {keys}", latin=LATIN)


BANDS = tuple(english(" ".join(" ".join(scale.marks) for scale in SCALES.values())))
"""They keep the names that their schools give them."""
SCENES = {
    "sheets": Scene(keys="wait 3"),
    "new-sheet": Scene(keys="wait 3 n"),
    "letters": Scene(keys="wait 3 1 " + " ".join(YEARS)),
    "letters-us": Scene(keys="wait 3 1 ctrl+s 4 ctrl+r"),
    "scores": Scene(keys="wait 3 2 ctrl+r 7"),
    "scales": Scene(keys="wait 3 1 ctrl+s down down", latin=BANDS),
    "scale-editor": Scene(keys="wait 3 1 ctrl+s down down e 6 enter 4 . 5"),
    "files": Scene(
        lambda app: app.push_screen(FilePicker(folder())),
        "wait down down",
        latin=LATIN,
        shows_folders=True,
    ),
    "preview": _of(gradebook()),
    "question": _of(b"Student,Exam\nS1,91\nS2,72\nS3,54\n,30", "enter"),
    "courses": _of(TRANSCRIPT, "enter ctrl+t 4 enter down"),
    "terms": _of(TRANSCRIPT, "enter ctrl+r"),
    "export": _of(TRANSCRIPT, "enter ctrl+e"),
    "unsaved": _of(TRANSCRIPT, "enter ctrl+d escape"),
}
SCENES |= enlarged(SCENES, "letters", "courses")

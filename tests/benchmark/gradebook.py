"""A course graded as a whole process beside finalgrade, and the work behind each edit.

FINALGRADE_PYTHON names a Python that has finalgrade installed.
"""

import csv
import os
import subprocess
import time
import tracemalloc
from contextlib import closing
from itertools import count
from random import Random

from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.engine import History
from cardtable.grades.gradebook.figures import class_figures
from cardtable.grades.gradebook.policy_form import with_fields
from cardtable.grades.gradebook.student import breakdown
from cardtable.grades.importing.gradebooks import read_gradebook, read_policy
from cardtable.grades.importing.options import Options
from cardtable.grades.saving.gradebooks import GRADEBOOK_FORMAT
from cardtable.grades.saving.sheets import Sheets
from cardtable.services.storage.database import Database
from tests.benchmark.report import heading, p95, row
from tests.benchmark.screen import KEYS
from tests.benchmark.timing import FILE, first_and_last_paint, in_turns, repaint, whole_process
from tests.terminal import DOWN, ENTER, RIGHT, Terminal

CATEGORIES = {"hw": (40, 40, 8), "quiz": (20, 16, 2), "exam": (40, 4, 0)}
"""Weight, columns and drops."""
BESIDE = ("", " - Max Points", " - Submission Time", " - Lateness (H:M:S)")


def written(folder, students):
    """As Gradescope exports it, and the same policy for each program."""
    rng, path = Random(students), folder / f"{students}.csv"
    titles = [f"{name} {n:02}" for name, (_, size, _) in CATEGORIES.items() for n in range(size)]
    maxima = rng.choices((5, 10, 20, 38, 55, 100), k=len(titles))
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        people = ["First Name", "Last Name", "SID", "Email", "Sections"]
        writer.writerow(people + [title + end for title in titles for end in BESIDE])
        for n in range(students):
            cells = ["Student", f"No {n}", f"{n:06}", f"s{n}@example.edu", f"S{n % 9}"]
            for most in maxima:
                score = round(2 * most * min(1, max(0, rng.gauss(0.8, 0.15)))) / 2
                cells += [score if rng.random() > 0.03 else "", most, "2026-10-01 12:00:00 -0700"]
                cells.append("00:00:00")
            writer.writerow(cells)
    ours, weights, drops = 'missing = "zero"\n', {}, {}
    for name, (weights[name], _, drops[name]) in CATEGORIES.items():
        ours += f'[[category]]\nname = "{name}"\nweight = {weights[name]}\n'
        ours += f'columns = ["{name} *"]\ndrop_lowest = {drops[name]}\n'
    (folder / "policy.toml").write_text(ours, encoding="utf-8")
    drops = {name: n for name, n in drops.items() if n}
    theirs = f"category:\n  weight: {weights}\n  drop_low: {drops}\n"
    (folder / "policy.yaml").write_text(theirs, encoding="utf-8")
    return path


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def gradebook_command(folder):
    if not (python := os.environ.get("FINALGRADE_PYTHON")):
        print("\nSet FINALGRADE_PYTHON to time a course beside finalgrade.")
        return
    heading("A course graded, beside finalgrade (median)")
    for students in (2000, 30):
        path = written(folder, students)
        ours = ("-m", "cardtable", "grades", path, "--policy", folder / "policy.toml")
        theirs = (python, "-m", "finalgrade", "grade", path, "-q", "--policy", "policy.yaml")
        options = {"cwd": folder, "check": True, "capture_output": True}
        export = ("--export", folder / "full.csv", "--overwrite")
        as_json, as_csv, peer = in_turns(
            lambda ours=ours: whole_process(*ours, "--json")[0],
            lambda ours=ours, export=export: whole_process(*ours, *export)[0],
            lambda theirs=theirs, options=options: seconds(
                lambda: subprocess.run(theirs, **options)
            ),
            times=7,
        )
        row(f"{students:,} by 60, JSON", as_json, peer, 0.33)
        row(f"{students:,} by 60, the full export", as_csv, peer, 0.33)


def _measured(folder, students):
    """Seconds for an edit and for a change of policy, and the peak of memory in the latter."""
    book = read_gradebook(written(folder, students), Options())
    book, rng, weights = book.set_up(policy=read_policy(folder / "policy.toml")), Random(), count(1)
    with closing(Database(folder / FILE)) as database:
        model = Sheets(database).keep(GRADEBOOK_FORMAT, History(book), str(students))[1].model(rng)

        def edit():
            student = rng.randrange(students)
            model.dispatch(c.SetMark(student, rng.choice(book.titles), str(rng.randrange(50) / 10)))
            breakdown(model.view, student)

        def reweigh():
            typed = {(0, "weight"): str(next(weights))}
            model.dispatch(c.SetPolicy(with_fields(book.policy, typed)))
            class_figures(model.view)

        edits = p95([seconds(edit) for _ in range(300)])
        (policy,) = in_turns(lambda: seconds(reweigh), times=5)
        tracemalloc.start()
        reweigh()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return edits, policy, peak


def gradebook_edits(folder):
    (edit, policy, peak), large = _measured(folder, 300), _measured(folder, 3000)
    heading("300 by 60, saved and worked out")
    row("an edit (95th percentile), beside a frame", edit, 1 / 60, 0.5)
    row("a change of policy, beside 100 ms", policy, 0.1, 0.6)
    heading("3,000 by 60 beside 300 by 60")
    row("an edit", large[0], edit, 2)
    row("a change of policy", large[1], policy, 12)
    sizes = f"{large[2] / 1e6:>7.1f} MB{peak / 1e6:>7.1f} MB"
    print(f"  {'memory':<42}{sizes}{large[2] / peak:>7.2f}x{12:>8}x")


def gradebook_grid(folder):
    """From the key to the end of the repaint, in a saved class."""
    for students in (300, 3000):
        heading(f"The grid at {students:,} by 60 (95th percentile), beside a frame")
        start = ("grades", written(folder, students), "--policy", folder / "policy.toml")
        with Terminal("cardtable", *start, CARDTABLE_HOME=folder / f"home-{students}") as ours:
            for text, key in (("Everyone has a total", "\x17"), ("sheet's name", ENTER)):
                ours.wait_for(text)
                ours.send(key)
            ours.wait_for_quiet(0.5)
            edits = [[first_and_last_paint(ours, key) for key in ("3", ENTER)] for _ in range(KEYS)]
            for name, waits in zip(("a digit", "an edit"), zip(*edits, strict=True), strict=True):
                cell, footer = zip(*waits, strict=True)
                row(f"{name}: the cell", p95(cell), 1 / 60, 1)
                row(f"{name}: the footer too", p95(footer), 1 / 60)
            for name, key in (("scrolling down", DOWN), ("scrolling right", RIGHT)):
                row(name, p95([repaint(ours, key) for _ in range(50)]), 1 / 60, 1)


PARTS = (gradebook_command, gradebook_edits, gradebook_grid)

from contextlib import closing, suppress
from random import Random

import pytest

from cardtable.engine.refusal import MovedOn, Refusal
from cardtable.grades.gradebook import commands as c
from cardtable.grades.gradebook.book import Field, Gradebook, MakeUp, Scaling, Standing
from cardtable.grades.gradebook.engine import History
from cardtable.grades.gradebook.figures import class_figures
from cardtable.grades.gradebook.grading import grader
from cardtable.grades.gradebook.merging import ChangedMark, differences
from cardtable.grades.gradebook.preview import preview
from cardtable.grades.gradebook.reasons import Reason
from cardtable.grades.gradebook.student import breakdown
from cardtable.grades.saving.gradebooks import GRADEBOOK_FORMAT, Gradebooks
from cardtable.grades.saving.sheets import Sheets
from cardtable.services.storage.database import Database
from cardtable.services.storage.faults import Conflict
from tests.grades.gradebook.courses import course, letters, one_category, playing, small, totals


def refused(book, command):
    with pytest.raises(Refusal) as refusal:
        playing(book, command)
    return refusal.value.reason.name


def test_a_class_is_typed_from_nothing():
    model = playing(Gradebook())
    assert model.legal == {c.AddStudents, c.AddColumn, c.SetPolicy, c.PickScale, c.Merge}
    for command in (
        c.AddStudents("Berg, Åse\t007\tS1\r\n\r\nBo\tbo@example.edu\r\n"),
        c.AddColumn("HW 1", "10"),
        c.AddColumn("Exam", "50"),
        c.PasteMarks([0, 1], "HW 1", "7,5\t40/50\nex\t90%\n"),
        c.SetPolicy(small().policy),
    ):
        model.dispatch(command)
    assert totals(model.view) == [78.5, 90]
    assert [model.view.fields(which) for which in (Field.ID, Field.EMAIL)] == [
        ["007", ""],
        ["", "bo@example.edu"],
    ]


def test_a_pasted_block_is_one_step_and_a_bad_one_changes_nothing():
    model = playing(small(), c.PasteMarks([2, 1, 0], "Exam", "50\n\n25"))
    assert model.view.marks("Exam") == ["25", "", "50"]
    model.dispatch(c.Undo())
    assert not model.view.edits
    assert refused(small(), c.PasteMarks([1, 2], "Exam", "1\n2\n3")) == "BLOCK_TOO_LARGE"
    assert refused(small(), c.PasteMarks([1, 2], "Exam", "1\n2x")) == "NOT_A_NUMBER"


def test_pasted_lines_find_their_students_by_name_or_id():
    book = playing(small(), c.PasteMarks([0], "Exam", "0002\t1\nstudent 0000\t2")).view
    assert book.marks("Exam") == ["2", "46", "1"]
    assert refused(book, c.PasteMarks([0], "Exam", "0002\t1\n0009\t2")) == "UNKNOWN_STUDENT"


def test_excusing_twice_and_typing_the_files_mark_leave_no_edit():
    excuse = c.ToggleExcused(1, "HW 2")
    assert totals(playing(small(), excuse).view)[1] == 91.4
    assert not playing(small(), excuse, excuse, c.SetMark(0, "Exam", "35.0")).view.edits


def test_the_policy_follows_a_column_that_is_renamed_or_removed():
    added = c.AddColumn("HW 3", "10"), c.SetMark(0, "HW 3", "0"), c.RenameColumn("HW 3", "Essay")
    assert totals(playing(small(), *added).view)[0] == 64
    assert totals(playing(small(), c.RemoveColumn("Exam")).view) == [100, 45, 82.5]
    assert refused(small(), c.AddColumn("HW 3", "")) == "NO_MAXIMUM"


@pytest.mark.parametrize(
    ("curve", "expected"),
    [
        (c.AddCurve("a", Scaling.ADD, "3"), [50, 80, 0]),
        (c.AddCurve("a", Scaling.TOP), [57.142857, 100, 0]),
        (c.AddCurve("a", Scaling.MEAN, "66%"), [48, 84, 0]),
        (c.AddCurve(None, Scaling.ADD, "2,5"), [42.5, 72.5, 2.5]),
        (c.AddCurve(None, Scaling.MEAN, "44"), [48, 84, 0]),
    ],
)
def test_a_curve_is_applied_and_taken_off(curve, expected):
    model = playing(course({"a": (30, 12, 21, "")}, one_category()), curve)
    assert totals(model.view) == expected
    model.dispatch(c.SetMark(1, "a", "30"))
    assert totals(model.view)[0] == expected[0]
    model.dispatch(c.RemoveCurve(0))
    assert totals(model.view) == [40, 100, 0]


def test_an_excluded_student_does_not_set_a_curve():
    book = course({"a": (30, 12, 30, 24)}, one_category())
    curve = c.AddCurve("a", Scaling.TOP)
    assert totals(playing(book, c.ToggleStudent(1), curve).view) == [50, 100]


@pytest.mark.parametrize(
    ("only_if_better", "expected"), [(True, [80, 90, 80, None, 50]), (False, [80, 80, 80, 80, 50])]
)
def test_a_make_up_replaces_a_mark(only_if_better, expected):
    columns = {"a": (10, 5, 9, "", "EX", 5), "again": (20, 16, 16, 16, 16, "")}
    book = course(columns, one_category(top="", columns='["a"]'))
    assert totals(playing(book, c.AddMakeUp(MakeUp("a", "again", only_if_better))).view) == expected


def test_a_preview_puts_new_letters_first():
    shown = preview(small(), c.AddCurve(None, Scaling.ADD, "1"))
    assert (shown.rows, shown.new_letters) == ([0, 1, 2], 1)
    assert [letters(book)[0] for book in (shown.old, shown.new)] == ["C", "B"]
    by_hand = preview(small(), c.SetLetter(2, "a-", "Strong final"))
    assert (by_hand.rows, letters(by_hand.new)) == ([2], ["C", "C", "A-"])


def newer():
    columns = {"HW 1": (10, 1, 7, 10), "Exam (9)": (50, 10, 41, 36), "HW 3": (10, 1, 2, 3)}
    return course(columns, ids=["0077", "2", "0000"]).table


def test_a_newer_export_is_merged_by_id_and_conflicts_are_asked_about():
    own = c.SetMark(0, "Exam", "40"), c.SetMark(0, "HW 1", "9"), c.SetMark(2, "Exam", "41")
    model = playing(small(), *own, c.AddStudents("Guest"))
    found = differences(model.view, newer())
    assert (found.new_students, found.departed) == (("Student 0077",), (1,))
    assert found.changed == (ChangedMark(2, "HW 1", "8", "7"),)
    assert found.conflicts == (ChangedMark(0, "Exam", "35", "36", "40"),)
    assert refused(model.view, c.Merge(newer())) == Reason.CONFLICTS_OPEN.name
    for keeps, mark in ((True, "40"), (False, "36")):
        model.dispatch(c.Merge(newer(), {(0, "Exam"): keeps}))
        book = model.view
        assert [book.mark(0, title) for title in book.titles] == ["9", "EX", mark, "3"]
        assert (book.marks("HW 1"), [*book.counted]) == (["9", "9", "7", "", "1"], [0, 2, 3, 4])
        assert book.of(1).standing is Standing.EXCLUDED
        assert not differences(book, newer()).changed
        assert differences(book, small().table).still_out == (1,)
        model.dispatch(c.Undo())


def test_a_merge_does_not_guess_who_is_who():
    def merging(ids, names=None):
        return refused(small(), c.Merge(course({"Exam": (50, 1, 2)}, ids=ids, names=names).table))

    assert merging(["0001", "0001"]) == "SAME_STUDENT_TWICE"
    assert merging(["7", "8"], ["Student 0000", "Student 0001"]) == "NO_STUDENT_IN_COMMON"


def any_command(book, rng):
    row, title = rng.randrange(book.setup.size + 1), rng.choice([*book.titles, "HW 9"])
    other = rng.choice([*book.titles, "HW 8"])
    return rng.choice(
        [
            *[c.SetMark(row, title, rng.choice(["", "EX", "7.25", "50%", "x"]))] * 6,
            *[c.Undo()] * 3,
            c.Redo(),
            c.ToggleExcused(row, title),
            c.RestoreMark(row, title),
            c.AddStudents("New"),
            c.SetField(row, Field.SECTION, "C"),
            c.RemoveStudent(row),
            c.ToggleStudent(row),
            c.SetLetter(row, rng.choice(["I", ""])),
            c.AddColumn(f"HW {rng.randrange(9)}", "7.5"),
            c.RenameColumn(title, f"Lab {rng.randrange(3)}"),
            c.RemoveColumn(title),
            c.SetMaximum(title, rng.choice(["", "0", "20"])),
            c.SetPolicy(small().policy),
            c.AddCurve(rng.choice([title, None]), rng.choice([*Scaling]), "7"),
            c.RemoveCurve(0),
            c.AddMakeUp(MakeUp(title, other)),
            c.Merge(newer(), {(r, t): r % 2 for r in range(50) for t in book.titles}),
        ]
    )


def seen(book):
    marks = {title: book.marks(title) for title in book.titles}
    return book.setup, book.edits, marks, book.fields(Field.NAME), totals(book)


@pytest.mark.parametrize("seed", range(3))
def test_any_edits_are_saved_and_can_all_be_undone(database, seed):
    rng, shelf = Random(seed), Gradebooks(database)
    key, journal = Sheets(database).keep(GRADEBOOK_FORMAT, History(small()), "9B")
    model = journal.model(rng)
    for _ in range(500 if seed == 0 else 100):
        with suppress(Refusal):
            model.dispatch(any_command(model.view, rng))
        assert breakdown(model.view, 0).marks.keys() == {*model.view.titles}
    assert class_figures(model.view).whole.size == len(model.view.counted)
    again = shelf.open(key).model(rng)
    assert seen(again.view) == seen(model.view)
    while c.Undo in again.legal:
        again.dispatch(c.Undo())
    assert seen(again.view) == seen(small())


def test_two_windows_lose_no_edit_and_erasing_leaves_nothing(database, data_path):
    start = History(small(names=["Zebulon", "B", "C"]))
    key, journal = Sheets(database).keep(GRADEBOOK_FORMAT, start, "9B")
    with closing(Database(data_path)) as other:
        first, second = journal.model(Random()), Gradebooks(other).open(key).model(Random())
        first.dispatch(c.SetMark(0, "Exam", "50"))
        with pytest.raises(MovedOn):
            second.dispatch(c.SetMark(1, "Exam", "50"))
        assert totals(second.view)[:2] == [100, 77.9]
        Sheets(database).set_deleted(key, True)
        Sheets(database).erase(key)
        with pytest.raises(Conflict):
            second.dispatch(c.SetMark(1, "Exam", "50"))
    files = [path for path in data_path.parent.iterdir() if not path.name.endswith("-shm")]
    assert not any(b"Zebulon" in path.read_bytes() for path in files)


def test_a_merge_that_leaves_the_policy_not_fitting_gives_no_totals_until_it_is_mended():
    table = course({"HW 3": (None, 1, 2, 3)}).table
    model = playing(small(), c.Merge(table))
    assert (grader(model.view.setup).problem.reason, totals(model.view)[0]) == (
        Reason.NO_MAXIMUM,
        None,
    )
    model.dispatch(c.SetMaximum("HW 3", "10"))
    assert totals(model.view)[0] == 65.5

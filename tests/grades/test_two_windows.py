from contextlib import closing
from random import Random

import pytest

from cardtable.engine.refusal import Refusal
from cardtable.grades.gradebook.commands import SetMark
from cardtable.grades.gradebook.engine import History
from cardtable.grades.saving.gradebooks import GRADEBOOK_FORMAT, Gradebooks
from cardtable.grades.saving.scales import OwnScales
from cardtable.grades.saving.sheets import Sheets
from cardtable.grades.scale_edits import finished, with_mark
from cardtable.grades.scales import SCALES
from cardtable.grades.text.refusals import SENTENCES
from cardtable.services.refusals import in_words
from cardtable.services.storage.database import Database
from tests.grades.gradebook.courses import small


@pytest.fixture
def other(data_path):
    with closing(Database(data_path)) as window:
        yield window


@pytest.fixture
def shelf(database):
    Sheets(database).keep(GRADEBOOK_FORMAT, History(small()), "9B")
    return Sheets(database)


def refusal(action, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **options)
    return in_words(caught.value, SENTENCES)


def test_an_erased_class_stays_erased(shelf, database, other):
    (listed,) = shelf.all()
    model = Gradebooks(database).open(listed.key).model(Random())
    Sheets(other).set_deleted(listed.key, True)
    assert "deleted in another window" in refusal(model.dispatch, SetMark(0, "Exam", "1"))
    Sheets(other).erase(listed.key)
    for attempt in (
        (model.dispatch, SetMark(0, "Exam", "1")),
        (shelf.open, listed),
        (Gradebooks(database).open, listed.key),
        (shelf.rename, listed.key, "9C"),
        (shelf.set_deleted, listed.key, False),
    ):
        assert "erased in another window" in refusal(*attempt)
    assert (database.saving, database.rows("SELECT * FROM games")) == (True, [])


def test_a_sheet_that_another_window_has_restored_is_not_erased(shelf, other):
    (listed,) = shelf.all()
    shelf.set_deleted(listed.key, True)
    Sheets(other).set_deleted(listed.key, False)
    assert "restored in another window" in refusal(shelf.erase, listed.key)
    assert Gradebooks(other).open(listed.key).state.book.setup.size == 3


def test_a_scale_that_another_window_has_changed_is_not_lost(database, other):
    first = finished(SCALES["us"], "Mine")
    mine, theirs = (finished(with_mark(first, line), "Mine") for line in ("AB=3.5", "BC=2.5"))
    (scales := OwnScales(database)).save(first)
    OwnScales(other).save(theirs, replacing=first)
    assert "changed in another window" in refusal(scales.save, mine, replacing=first)
    assert "changed in another window" in refusal(scales.delete, first)
    assert "already a scale" in refusal(scales.save, mine)
    assert scales.all() == [theirs]

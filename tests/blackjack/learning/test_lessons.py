import pytest
from rich.cells import cell_len

from cardtable.blackjack.commands import Bet, Hit, Split, Stand
from cardtable.blackjack.events import RoundSettled
from cardtable.blackjack.learning import lesson as engine
from cardtable.blackjack.learning.lesson import Continue, begin
from cardtable.blackjack.odds.analysis import advise
from cardtable.blackjack.odds.situation import COMMANDS, situation_of
from cardtable.blackjack.saving.lessons import LessonProgress
from cardtable.blackjack.text.lessons import correction, lesson_text, lessons_for
from cardtable.engine.model import Model
from cardtable.engine.refusal import IllegalMove
from cardtable.services.languages import LANGUAGES
from cardtable.services.storage.database import Database
from cardtable.services.storage.settings import Settings
from cardtable.services.translate import use_language
from tests.blackjack.odds.coached import rules_of

RULES = [
    "",
    "decks=1 hit_soft_17=true blackjack_pays=6:5 double=10-11 double_after_split=false",
    "decks=8 hole_card=false hit_split_aces=true resplit_aces=true double=9-11",
    "decks=2 split_hands=1 surrender=false",
]
RESULTS = {
    "dealer": [10, 10],
    "soft": [10, 10],
    "double": [20, 10],
    "split": [20, 20, 10],
    "casino": [10],
}
LESSONS = lessons_for(rules_of("casino"))


def play_on(model):
    move = model.view.step.move
    model.dispatch(COMMANDS[move] if move else Continue())


@pytest.mark.parametrize("settings", RULES)
def test_every_lesson_teaches_the_best_move_and_ends_as_it_says(settings):
    rules = rules_of("casino", settings)
    results = RESULTS | {
        "totals": [10, -10, rules.blackjack_pays.on(10)],
        "insurance": [10, -5][: 1 + rules.offers_surrender],
    }
    for lesson in lessons_for(rules):
        model, heard = Model(engine, begin(lesson)), []
        model.subscribe(heard.extend)
        while step := model.view.step:
            if step.move:
                advice = advise(situation_of(model.view.table, model.legal))
                assert step.move is advice.best is advice.book, step.say
            assert model.view.table.hands, "there are always cards to look at"
            play_on(model)
        nets = [each.event.net for each in heard if isinstance(each.event, RoundSettled)]
        assert nets == results[lesson.name]
    assert len(lessons_for(rules)) == 6 + (rules.split_hands > 1)


def test_a_wrong_move_is_explained_and_changes_nothing():
    model = Model(engine, begin(LESSONS[0], 1))
    before = model.view.table
    model.dispatch(Stand())
    assert model.view.table == before
    assert correction(model.view).endswith("so take one. Try “Hit”.")
    for command in (Split(), Continue(), Bet(10)):
        with pytest.raises(IllegalMove):
            model.dispatch(command)
    model.dispatch(Hit())
    assert "you have 18" in lesson_text(model.view)


def test_a_lesson_is_offered_once_and_resumed_where_it_was_left(tmp_path):
    database = Database(tmp_path / "data.db")
    progress, lesson = LessonProgress(Settings(database)), LESSONS[0]
    assert [progress.take_offer(), progress.take_offer()] == [True, False]
    model = Model(engine, begin(lesson, progress.step_in(lesson)), save=progress.save)
    while model.view.step:
        later = LessonProgress(Settings(database))
        assert engine.view(begin(lesson, later.step_in(lesson))) == model.view
        assert later.next_of(LESSONS) == lesson
        play_on(model)
    later = LessonProgress(Settings(database))
    assert (later.next_of(LESSONS), begin(lesson, later.step_in(lesson)).number) == (LESSONS[1], 0)
    assert not database.rows("SELECT * FROM games")
    database.close()


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_step_fits_three_short_lines(code):
    use_language(code)
    try:
        for lesson in (*LESSONS, *lessons_for(rules_of("casino", RULES[2]))):
            model = Model(engine, begin(lesson))
            while model.view.step:
                assert cell_len(lesson_text(model.view)) <= 125
                play_on(model)
    finally:
        use_language("en")

"""The steps from knowing nothing to being ready for a casino, in order."""

from functools import partial

from textual.binding import Binding

from cardtable.blackjack import jobs
from cardtable.blackjack.saving.lessons import LessonProgress
from cardtable.blackjack.saving.progress import Progress
from cardtable.blackjack.saving.tables import open_table
from cardtable.blackjack.screens.chart import ChartScreen
from cardtable.blackjack.screens.learning.card import ask_for_card
from cardtable.blackjack.screens.learning.lessons import LessonListScreen, LessonScreen, Syllabus
from cardtable.blackjack.screens.learning.trip import TripScreen
from cardtable.blackjack.screens.table_tools import open_rules
from cardtable.blackjack.screens.trainer.hand_drills import StrategyScreen
from cardtable.blackjack.tables import FIRST_TABLE, TABLES
from cardtable.blackjack.text.learning import estimate_text
from cardtable.blackjack.text.lessons import lessons_for
from cardtable.blackjack.text.tables import key_facts
from cardtable.blackjack.training.course import Course
from cardtable.blackjack.training.mastery import ChangedAnswers
from cardtable.blackjack.training.schedule import Estimate, estimate
from cardtable.services.translate import later, tr, tr_as
from cardtable.toolkit.app import BaseApp
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.lists import Entry, ListScreen

LESSONS, COURSE, CHART, TRIP, CARD = range(5)


def start_lessons(app: BaseApp) -> None:
    """The first lesson, with the rest of the evening behind it."""
    app.push_screen(evening := LearnScreen())
    app.push_screen(LessonScreen(evening.syllabus, 0))


class LearnScreen(ListScreen[None]):
    BINDINGS = [Binding("e", "edit_rules", later("Your casino's rules"))]
    BUTTONS = ("open", "edit_rules")

    def __init__(self) -> None:
        super().__init__()
        self._lessons = LessonProgress(self.app.settings)
        self._table = open_table(self.app.database, TABLES[FIRST_TABLE]).state
        self._estimate: Estimate | None = None

    @property
    def syllabus(self) -> Syllabus:
        return Syllabus(lessons_for(self._table.coming_rules), self._start_course)

    def load(self) -> None:
        self._table = open_table(self.app.database, TABLES[FIRST_TABLE]).state
        has_read_all = self.cursor == LESSONS and not self._lessons.next_of(self.syllabus.lessons)
        self._show(COURSE if has_read_all else None)
        self.jobs.cancel()  # The course must not wait for the warm-up.
        self.jobs.run(partial(jobs.prepare_drill, self._table.coming_rules), self._measure)

    def heading(self) -> Heading:
        return Heading(tr("Learn blackjack"), tuple(key_facts(self._table.coming_rules)))

    def prompt(self) -> str:
        return tr("Take these in order. An evening is enough to stop the costly mistakes.")

    def help_text(self) -> list[str]:
        return [
            self.prompt(),
            tr(
                "All five follow the rules of the Casino table. If you know those of the casino "
                "that you will visit, enter them first."
            ),
            tr(
                "Basic strategy is the best move for each hand. The course has no last question: "
                "stop when your errors cost little, and come back another day."
            ),
        ]

    def action_open(self) -> None:
        rules, push = self._table.coming_rules, self.app.push_screen
        if self.cursor == LESSONS:
            # Lessons ask nothing of the worker, and a new install has the simulator to compile.
            self.jobs.warm_up(partial(jobs.trip_odds, rules))
            push(LessonListScreen(self.syllabus))
            if not self.app.settings.now.lesson_steps:  # A newcomer has nothing to choose yet.
                push(LessonScreen(self.syllabus, 0))
        elif self.cursor == COURSE:
            push(StrategyScreen(rules))
        elif self.cursor == CHART:
            push(ChartScreen(rules))
        elif self.cursor == TRIP:
            push(TripScreen())
        else:
            ask_for_card(self, rules)

    def action_edit_rules(self) -> None:
        open_rules(self.app, TABLES[FIRST_TABLE])

    def _start_course(self) -> None:
        while self.app.screen is not self:
            self.app.pop_screen()
        self.entry_list.highlighted = COURSE
        self.action_open()

    def _measure(self, prepared: tuple[Course, ChangedAnswers]) -> None:
        course, changed = prepared
        progress = Progress(self.app.database, FIRST_TABLE)
        self._estimate = estimate(course, progress.known(changed), progress.recall())
        self._show()

    def _show(self, cursor: int | None = None) -> None:
        lessons = self.syllabus.lessons
        done = sum(map(self._lessons.is_done, lessons))
        entries = (
            Entry(
                tr("Lessons"),
                ([tr("Learn the rules by playing a few hands.")],),
                tr("{done} of {lessons} done", done=done, lessons=len(lessons)),
            ),
            self._course_entry(),
            Entry(tr("Chart"), ([tr("Look up the best move for any hand, and why.")],)),
            Entry(tr("Your trip"), ([tr("See what it is likely to cost, and what to bring.")],)),
            Entry(tr("Pocket card"), ([tr("Save the chart as a page to print and take along.")],)),
        )
        self.entry_list.show(entries, cursor)

    def _course_entry(self) -> Entry:
        title, found = tr_as("blackjack", "Course"), self._estimate
        if not (found and found.topics):
            about = tr("Practise basic strategy: the best move for each hand.")
            return Entry(title, ([about],), tr("not started") if found else "")
        progress = estimate_text(found, self._table.bet, self._table.rules.currency)
        return Entry(title, ([progress],), tr("Done") if found.has_reached_goal else "")

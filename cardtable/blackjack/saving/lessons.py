"""How far a player has come in the lessons. They touch no bank and no record."""

from collections.abc import Sequence

from cardtable.blackjack.learning.lesson import Event, Lesson, State
from cardtable.services.storage.settings import Settings


class LessonProgress:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def take_offer(self) -> bool:
        """True once, and only for a player who has neither sat at a table nor begun a lesson."""
        now = self._settings.now
        if now.lessons_offered or now.last_table or now.lesson_steps:
            return False
        self._settings.change("lessons_offered", True)
        return True

    def is_done(self, lesson: Lesson) -> bool:
        return lesson.name in self._settings.now.lessons_done

    def next_of(self, lessons: Sequence[Lesson]) -> Lesson | None:
        return next((lesson for lesson in lessons if not self.is_done(lesson)), None)

    def step_in(self, lesson: Lesson) -> int:
        return self._settings.now.lesson_steps.get(lesson.name, 0)

    def save(self, events: Sequence[Event], state: State) -> None:
        """For the lesson's model."""
        now, name = self._settings.now, state.lesson.name
        self._settings.change("lesson_steps", now.lesson_steps | {name: state.number})
        if not state.step and name not in now.lessons_done:
            self._settings.change("lessons_done", (*now.lessons_done, name))

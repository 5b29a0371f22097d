"""A hand of the course, with what there is to learn from it, and how far the learner has come."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.blackjack.odds.types import Choice
from cardtable.blackjack.text.advice import MEANINGS, choice_name
from cardtable.blackjack.text.learning import (
    estimate_text,
    goal_text,
    thumb_note,
    thumb_text,
    topic_text,
)
from cardtable.blackjack.text.why import cost_text, why_text
from cardtable.blackjack.training.engine import View
from cardtable.blackjack.training.questions import HandQuestion
from cardtable.blackjack.training.schedule import TOPICS_TO_KNOW, Estimate
from cardtable.blackjack.widgets.flashcard import (
    Flashcard,
    draw_hands,
    size_for_hands,
    verdict_text,
)
from cardtable.blackjack.widgets.value_bars import draw_values
from cardtable.services.translate import tr
from cardtable.toolkit.canvas import Canvas, Part, wrap
from cardtable.toolkit.picture import Picture

WIDEST_TEXT, WIDEST_RULE = 60, 100


class Taught(NamedTuple):
    view: View
    estimate: Estimate
    bet: int
    currency: str
    show_values: bool
    is_large: bool
    """There is room for both the rule of thumb and the values."""


class CourseCard(Picture[Taught]):
    COMPONENT_CLASSES = Flashcard.COMPONENT_CLASSES

    def draw(self, canvas: Canvas, subject: Taught) -> None:
        view, question = subject.view, subject.view.question
        if not isinstance(question, HandQuestion):
            return
        size = size_for_hands(canvas)
        cards = 2 * size.width + 7
        width = min(canvas.width - cards - 3, WIDEST_TEXT)
        left = (canvas.width - cards - width + 1) // 2
        draw_hands(canvas, left, question, size)
        x, end = left + cards, _draw_progress(canvas, subject)
        paragraphs = list(_after(subject) if view.answered else _before(question))
        has_values = subject.show_values or subject.is_large
        values = view.solution.values if view.solution and has_values else None
        y = _draw_paragraphs(canvas, x, width, end - len(values or ()), paragraphs)
        if values and view.solution and view.answered:
            best, given = view.solution.answer, view.answered.given
            assert isinstance(best, Choice)
            assert isinstance(given, Choice)
            draw_values(canvas, x, y, values, best, given)


def _before(question: HandQuestion) -> Iterator[list[Part]]:
    if question.topic:
        yield [(topic_text(question.topic), "")]
    if question.new_thumb:
        yield [(tr("A new rule of thumb"), "accent"), (thumb_text(question.new_thumb), "strong")]
    if question.was_missed:
        yield [(tr("You got this hand wrong last time."), "accent")]
    offered = (choice for choice in MEANINGS if choice in question.choices)  # As the buttons are.
    yield [(f"{choice_name(choice)} · {tr(MEANINGS[choice])}", "quiet") for choice in offered]


def _after(taught: Taught) -> Iterator[list[Part]]:
    view = taught.view
    assert view.solution
    assert view.answered
    why, given = view.solution.why, view.answered.given
    assert why
    assert isinstance(given, Choice)
    yield [(f" {verdict_text(view)} ", "won" if view.answered.is_right else "lost")]
    yield [(why_text(why), "")]
    if not view.answered.is_right:
        yield [(cost_text(why, given, taught.bet, taught.currency), "bad")]
    if view.solution.thumb and (taught.is_large or not taught.show_values):
        yield [(thumb_note(view.solution), "quiet")]


def _draw_paragraphs(
    canvas: Canvas, x: int, width: int, end: int, paragraphs: list[list[Part]]
) -> int:
    """Spaced as far as there is room before row `end`. Returns the next free row."""
    blocks = [
        [(line, style) for text, style in parts for line in wrap(text, width)]
        for parts in paragraphs
    ]
    spare = end - sum(map(len, blocks))
    y = int(spare > 0)
    for number, lines in enumerate(blocks, 1):
        for line in lines:
            canvas.write(x, y, line)
            y += 1
        y += number < spare
    return y


def _draw_progress(canvas: Canvas, taught: Taught) -> int:
    """At the bottom. Returns its first row."""
    figures = taught.estimate, taught.bet, taught.currency
    said = estimate_text(*figures), goal_text(*figures)
    lines = [line for sentence in said for line in wrap(sentence, canvas.width - 2)]
    top, width = canvas.height - len(lines) - 1, min(canvas.width - 4, WIDEST_RULE)
    # The rule fills up until the cost is known.
    filled = min(width * taught.estimate.topics // TOPICS_TO_KNOW, width)
    canvas.centre(top, ("━" * filled, "accent"), ("─" * (width - filled), "faint"))
    for y, line in enumerate(lines, top + 1):
        canvas.centre(y, (line, ""))
    return top

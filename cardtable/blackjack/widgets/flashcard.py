"""A drill's question, and then its solution."""

from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len

from cardtable.blackjack.cards import DECK
from cardtable.blackjack.counting import System
from cardtable.blackjack.odds.types import Choice
from cardtable.blackjack.text.advice import choice_name, count_text
from cardtable.blackjack.text.indices import tag_table
from cardtable.blackjack.training.engine import View
from cardtable.blackjack.training.questions import (
    BetQuestion,
    HandQuestion,
    RunQuestion,
    TrayQuestion,
    TrueCountQuestion,
)
from cardtable.blackjack.widgets.card_art import (
    CARD_CLASSES,
    LARGE,
    LEAST_STEP,
    MEDIUM,
    SMALL,
    TOKEN_WIDTH,
    CardSize,
    draw_card,
    draw_fan,
    draw_place,
    draw_tokens,
)
from cardtable.blackjack.widgets.tray import TRAY_WIDTH, draw_tray
from cardtable.services.translate import fixed, money, tr, tr_count
from cardtable.toolkit.big_text import big_text
from cardtable.toolkit.canvas import Canvas
from cardtable.toolkit.picture import Picture, component_classes


class Shown(NamedTuple):
    view: View
    system: System | None = None
    """Its tags are listed."""


class Flashcard(Picture[Shown]):
    COMPONENT_CLASSES = CARD_CLASSES | component_classes("bad", "won", "lost")

    def draw(self, canvas: Canvas, subject: Shown) -> None:
        view = subject.view
        match view.question:
            case HandQuestion() as question:
                _draw_hand(canvas, question, view)
            case TrueCountQuestion() as question:
                _draw_division(canvas, question, view)
            case RunQuestion() as question if subject.system:
                _draw_run(canvas, question, view, subject.system)
            case BetQuestion() as question:
                top = canvas.height // 3
                _draw_figure(canvas, top, _count_label(question), count_text(question.count))
            case TrayQuestion() as question:
                _draw_tray(canvas, question, view)
            case None if subject.system:
                draw_card(canvas, (canvas.width - MEDIUM.width) // 2, 4, None, MEDIUM)
        if subject.system:
            _draw_tags(canvas, subject.system)
        if view.answered and view.solution:
            line, style = f"   {verdict_text(view)}   ", "won" if view.answered.is_right else "lost"
            x, y = (canvas.width - cell_len(line)) // 2, canvas.height - 2
            canvas.tile(x, y, line, style, tall=True)


def verdict_text(view: View) -> str:
    assert view.solution
    match view.solution.answer, view.question:
        case Choice() as move, _:
            answer = choice_name(move)
        case float() as decks, TrayQuestion():
            answer = fixed(decks, 2)
        case int() as bet, BetQuestion():
            answer = money(bet)
        case count, _:
            answer = count_text(count)
    if view.answered and view.answered.is_right:
        return tr("Right: {answer}.", answer=answer)
    return tr("No, it is {answer}.", answer=answer)


def _count_label(question: HandQuestion | BetQuestion) -> str:
    return tr("True count") if question.is_true_count else tr("Running count")


def size_for_hands(canvas: Canvas) -> CardSize:
    """The largest that leaves room for words beside and below two hands."""
    fitting = (s for s in (LARGE, MEDIUM) if canvas.height >= 2 * s.height + 8)
    return next(fitting, SMALL) if canvas.width >= 100 else SMALL


def draw_hands(canvas: Canvas, left: int, question: HandQuestion, size: CardSize) -> None:
    for y, label, cards in (
        (1, tr("Dealer"), (question.up, None)),
        (size.height + 2, tr("You"), question.cards),
    ):
        canvas.write(left, y, (label, "quiet"))
        draw_fan(
            canvas, left, y + 1, cards, size, max((size.width + 1) // (len(cards) - 1), LEAST_STEP)
        )


def _draw_hand(canvas: Canvas, question: HandQuestion, view: View) -> None:
    size = size_for_hands(canvas)
    left = max(canvas.width // 2 - 2 * size.width - 6, 1)
    draw_hands(canvas, left, question, size)
    x = left + 2 * size.width + 5
    if question.count is not None:
        canvas.write(x, 1, (_count_label(question), "quiet"))
        large = size != SMALL
        for y, pixels in enumerate(big_text(count_text(question.count), double=large), 2 + large):
            canvas.write(x, y, (pixels, "accent"))
    solution, answered = view.solution, view.answered
    if not solution or not answered:
        return
    if solution.index:
        count, above, below = solution.index
        upwards = tr("From {count} up: {move}", count=count_text(count), move=choice_name(above))
        canvas.write(x, size.height + 3, (upwards, "strong"))
        canvas.write(x, size.height + 4, (tr("Below: {move}", move=choice_name(below)), "strong"))


def _draw_division(canvas: Canvas, question: TrueCountQuestion, view: View) -> None:
    decks = question.cards_left / len(DECK)
    running, divisor = count_text(question.running), fixed(decks, 1)
    y = _draw_figure(canvas, 1, tr("Running count"), running)
    y = _draw_figure(canvas, y + 2, tr("Decks left"), divisor)
    if view.answered:
        quotient = fixed(question.running / decks, 2, signed=True)
        canvas.centre(y + 1, (f"{running} ÷ {divisor} = {quotient}", "strong"))


def _draw_tray(canvas: Canvas, question: TrayQuestion, view: View) -> None:
    rows, x = min(max((canvas.height - 5) // 6, 2), 4) * 6, (canvas.width - TRAY_WIDTH) // 2
    draw_tray(canvas, x, 0, rows + 2, question.discarded, question.cards)
    decks = question.cards // len(DECK)
    shoe = tr_count("{count} deck", "{count} decks", decks)
    canvas.write(x + TRAY_WIDTH + 1, 1, (f"← {shoe}", "quiet"))
    if not view.answered:
        return
    played = fixed(question.discarded / len(DECK), 2)
    canvas.write(x + TRAY_WIDTH + 1, rows, (tr("Played: {decks}", decks=played), "strong"))
    for deck in range(1, decks):
        if not rows * deck % decks:  # A mark can only lie between two rows.
            canvas.right(x, rows - rows * deck // decks, (f"{deck} __", "quiet"))


def _draw_figure(canvas: Canvas, top: int, label: str, figure: str) -> int:
    """Returns the next free row."""
    canvas.centre(top, (label, "quiet"))
    large = canvas.height >= 24
    for y, pixels in enumerate(big_text(figure, double=large), top + 1 + large):
        canvas.centre(y, (pixels, "accent"))
    return y + 1


def _draw_run(canvas: Canvas, question: RunQuestion, view: View, system: System) -> None:
    cards, size = question.cards, LARGE if canvas.height >= 20 else MEDIUM
    x = (canvas.width - size.width) // 2
    if view.cards_passed < len(cards):
        draw_card(canvas, x, 4, cards[view.cards_passed], size)
    elif not view.answered:
        draw_place(canvas, x, 4, size)
    else:
        _draw_counted(canvas, question, system)


def _draw_counted(canvas: Canvas, run: RunQuestion, system: System) -> None:
    """Every card again, with the count after it, to find where it went wrong."""
    as_cards = canvas.width >= 100 and canvas.height >= 22
    across, (width, height) = len(run.cards) // 2, SMALL if as_cards else (TOKEN_WIDTH - 1, 1)
    left = (canvas.width - across * (width + 3)) // 2 + 1
    counts = accumulate(map(system.tag, run.cards))
    for place, (card, count) in enumerate(zip(run.cards, counts, strict=True)):
        row, column = divmod(place, across)
        x, y = left + column * (width + 3), 5 + row * (height + 2)
        if as_cards:
            draw_card(canvas, x, y, card, SMALL)
        else:
            draw_tokens(canvas, x, y, [card], 1)
        canvas.right(x + width, y + height, (count_text(count), "quiet"))


def _draw_tags(canvas: Canvas, system: System) -> None:
    for y, texts, style in zip((1, 2), tag_table(system), ("quiet", "strong"), strict=True):
        canvas.centre(y, ("".join(f"{text:>4} " for text in texts), style))

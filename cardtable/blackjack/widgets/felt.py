"""The blackjack table."""

from typing import NamedTuple

from cardtable.blackjack.bets import chips
from cardtable.blackjack.cards import DECK
from cardtable.blackjack.state import Phase
from cardtable.blackjack.text.rounds import outcome_title, result_details, total_text
from cardtable.blackjack.view import HandView, View
from cardtable.blackjack.widgets import card_art
from cardtable.blackjack.widgets.card_art import CARD_CLASSES, LARGE, MEDIUM, SMALL, CardSize
from cardtable.blackjack.widgets.chips import CHIP_CLASSES, draw_chip, draw_rack
from cardtable.blackjack.widgets.hand_layout import LABEL_WIDTH, draw_hand, place_hands
from cardtable.blackjack.widgets.seats import draw_others
from cardtable.blackjack.widgets.tray import TRAY_WIDTH, draw_tray
from cardtable.services.translate import money, tr
from cardtable.toolkit.banner import (
    BANNER_CLASSES,
    BANNER_HEIGHT,
    LARGE_BANNER_HEIGHT,
    Banner,
    draw_banner,
)
from cardtable.toolkit.big_text import big_text
from cardtable.toolkit.canvas import Canvas, Part, clip
from cardtable.toolkit.picture import Picture


class Scene(NamedTuple):
    view: View
    next_bet: int | None = None
    """None while what has been typed is no number."""
    tray: bool = False
    """Show the discards. A table with other players always does."""


class Rows(NamedTuple):
    """Where each part of the table starts."""

    size: CardSize
    dealer: int
    middle: int
    player: int


class Felt(Picture[Scene]):
    COMPONENT_CLASSES = CARD_CLASSES | CHIP_CLASSES | BANNER_CLASSES

    def draw(self, canvas: Canvas, subject: Scene) -> None:
        view, rows = subject.view, _rows(canvas)
        margin = _draw_discards(canvas, rows, view) if subject.tray or view.others else 0
        if view.phase is Phase.BETTING:
            _draw_betting(canvas, rows, subject)
            return
        _draw_dealer(canvas, rows, view, range(margin, canvas.width - margin))
        own_room = draw_others(canvas, rows.player, view, rows.size)
        _draw_hands(canvas, rows, view, own_room)
        if view.phase is Phase.SETTLED:
            draw_banner(canvas, rows.middle, _banner(view), large=rows.size == LARGE)
        elif view.phase is Phase.OUT_OF_CARDS:
            banner = Banner(tr("Practice over"), [tr("The shoe is out of cards")], "", 0)
            draw_banner(canvas, rows.middle, banner, large=rows.size == LARGE)
        else:
            _draw_stake(canvas, rows, view, own_room)


def _middle_height(size: CardSize) -> int:
    return LARGE_BANNER_HEIGHT if size == LARGE else BANNER_HEIGHT


def _rows(canvas: Canvas) -> Rows:
    for size in (LARGE, MEDIUM, SMALL):
        spare = canvas.height - 2 * (size.height + 1) - _middle_height(size)
        if spare >= 3 and canvas.width >= 5 * size.width:
            break
    gap = min(max(spare, 0) // 3, 2)
    dealer = max(spare - 2 * gap, 0) // 2
    middle = dealer + size.height + 1 + gap
    return Rows(size, dealer, middle, middle + _middle_height(size) + max(gap, spare > 0))


def _draw_betting(canvas: Canvas, rows: Rows, scene: Scene) -> None:
    size, large = rows.size, rows.size != SMALL
    left = (canvas.width - 2 * size.width - 1) // 2
    for x in (left, left + size.width + 1):
        card_art.draw_place(canvas, x, rows.dealer + 1, size)
    canvas.centre(rows.middle + 1, (tr("Your bet"), "quiet"))
    top = rows.middle + 2 + large
    if scene.next_bet is not None:
        for y, pixels in enumerate(big_text(money(scene.next_bet), double=large), top):
            canvas.centre(y, (pixels, "accent"))
    draw_rack(canvas, top + (7 if large else 4), chips(scene.view.rules))


def _draw_discards(canvas: Canvas, rows: Rows, view: View) -> int:
    """Returns the columns that the tray takes."""
    shoe, decks = view.shoe, view.rules.decks
    if not (shoe and decks and view.rules.penetration):
        return 0
    x = 1 if rows.size == SMALL else max(3, canvas.width // 2 - 4 * rows.size.width)
    cards = shoe.size - shoe.left - view.cards_on_table
    draw_tray(canvas, x, rows.dealer, rows.size.height + 2, cards, decks * len(DECK))
    return x + TRAY_WIDTH


def _draw_dealer(canvas: Canvas, rows: Rows, view: View, room: range) -> None:
    dealer = view.dealer
    (placing,) = place_hands([len(dealer.cards)], 0, room, rows.size)
    total = str(dealer.total.points) if dealer.cards != (None,) and dealer.cards else ""
    hidden = " + ?" if total and None in dealer.cards else ""
    canvas.write(
        placing.x, rows.dealer, (f"{tr('Dealer')}  ", "quiet"), (total, "strong"), (hidden, "quiet")
    )
    draw_hand(canvas, rows.dealer + 1, dealer.cards, placing)
    if view.peeked:
        x = canvas.width - SMALL.width - 2
        canvas.right(canvas.width - 2, rows.dealer, (tr("Next card"), "accent"))
        card_art.draw_card(canvas, x, rows.dealer + 1, view.peeked, SMALL)


def _draw_hands(canvas: Canvas, rows: Rows, view: View, room: range) -> None:
    counts = [len(hand.hand.cards) for hand in view.hands]
    placings = place_hands(counts, view.active, room, rows.size)
    for index, (hand, placing) in enumerate(zip(view.hands, placings, strict=True)):
        x, end = placing.x, placing.x + placing.room
        for text, style in _label(view, index, hand, is_narrow=placing.room < LABEL_WIDTH - 1):
            x = canvas.write(x, rows.player, (clip(text, end - x), style))
        draw_hand(canvas, rows.player + 1, hand.hand.cards, placing)


def _label(view: View, index: int, hand: HandView, *, is_narrow: bool) -> list[Part]:
    total = total_text(hand) if hand.hand.cards else ""
    if view.phase is Phase.ACE_VALUE:
        total = "?"
    doubled = " ×2" if hand.hand.doubled else ""
    if len(view.hands) == 1:
        return [(f"{tr('You')}  ", "quiet"), (total, "strong"), (doubled, "quiet")]
    is_active = index == view.active and view.phase is Phase.PLAYER_TURN
    if is_narrow:
        return [("►" * is_active + str(hand.total.points), "accent" if is_active else "strong")]
    if view.phase is Phase.SETTLED:
        net = money(hand.hand.net, signed=True)
        return [(f"{hand.total.points}  ", "strong"), (net, "accent" if hand.hand.net > 0 else "")]
    if is_active:
        return [(f"► {total}{doubled}", "accent")]
    return [(f"{hand.total.points}{doubled}", "quiet")]


def _draw_stake(canvas: Canvas, rows: Rows, view: View, room: range) -> None:
    staked = sum(hand.hand.bet for hand in view.hands)
    x, y = room.start + len(room) // 2 - 3, rows.middle + (_middle_height(rows.size) - 2) // 2
    chip = draw_chip(canvas, x, y, money(staked, view.rules.currency), staked)
    if view.insurance:
        insurance = tr("Insurance {amount}", amount=money(view.insurance, view.rules.currency))
        if room.start <= canvas.width - room.stop:
            canvas.write(chip.right + 2, y + 1, (insurance, "quiet"))
        else:
            canvas.right(chip.x - 2, y + 1, (insurance, "quiet"))


def _banner(view: View) -> Banner:
    net = view.tally.recent[-1]
    title = outcome_title(tuple(hand.hand.outcome for hand in view.hands), view.rules)
    if net:
        title += f"  {money(net, view.rules.currency, signed=True)}"
    return Banner(title, result_details(view), money(net, signed=True), int(net.compare(0)))

"""Playing blackjack."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from textual.app import ComposeResult

from cardtable.blackjack import commands as c
from cardtable.blackjack import events as e
from cardtable.blackjack.bets import largest_bet, nearest_bet, parse_bet, step_bet
from cardtable.blackjack.engine import TableModel
from cardtable.blackjack.hand import ACE_HIGH, ACE_LOW
from cardtable.blackjack.legality import table_offers
from cardtable.blackjack.notation import parse_move
from cardtable.blackjack.state import Phase, State
from cardtable.blackjack.view import View
from cardtable.engine.protocol import Transition
from cardtable.engine.refusal import Refusal
from cardtable.locales.rounds import narrate
from cardtable.locales.tables import key_facts, rules_text
from cardtable.locales.translate import money, printable, tr
from cardtable.ui.blackjack.bet_entry import BetEntry
from cardtable.ui.blackjack.chips import Chip
from cardtable.ui.blackjack.felt import Felt, Scene
from cardtable.ui.blackjack.leaving import LeavingSummary
from cardtable.ui.blackjack.side_panel import SidePanel
from cardtable.ui.blackjack.table_pace import beats_before
from cardtable.ui.controls import Control
from cardtable.ui.game_page import GamePage
from cardtable.ui.keys import latin
from cardtable.ui.widgets.bars import Heading

# What is worth remembering once the cards have stopped moving.
_NEWS = (
    e.DealerChecked,
    e.DealerStood,
    e.Peeked,
    e.PeekRefused,
    e.ShoeShuffled,
    e.BankReloaded,
    e.RulesChanged,
)


class TablePage(GamePage[State, c.Command, e.Event, View]):
    def __init__(self, model: TableModel, *, practice: bool = False) -> None:
        super().__init__(model)
        self._practice = practice
        self._felt, self._panel = Felt(), SidePanel(classes="optional")
        self._entry = BetEntry(self.view.bet)
        self._news: e.Event | None = None

    def body(self) -> ComposeResult:
        yield from (self._felt, self._panel)

    def on_mount(self) -> None:
        view = self.view
        if view.rules.rules_first and view.phase is Phase.BETTING and not view.tally.rounds:
            self.app.call_next(self.cardtable.routes.help, self)

    def show_body(self) -> None:
        view = self.view
        self._felt.show(Scene(view, self._entry.amount))
        self._panel.show((view.tally, view.shoe, view.rules.currency))

    def heading(self) -> Heading:
        view, rules = self.view, self.view.rules
        marks = [tr("PRACTICE")] if self._practice else []
        marks += [tr("new rules next round")] if view.next_rules else []
        bet = self._entry.amount if view.phase is Phase.BETTING else view.bet
        figures = (
            (tr("Bank"), money(view.bank, rules.currency)),
            (tr("Bet"), "?" if bet is None else money(bet, rules.currency)),
        )
        return Heading(tr(rules.title), (*marks, *key_facts(rules)), figures)

    def help_text(self) -> list[str]:
        return rules_text(self.view.rules)

    def prompt(self) -> str:
        question = "" if self.pacer.busy else self._question()
        news = narrate(self._news, self.view) if self._news else ""
        return f"{news} {question}".strip()

    def wants_murmur(self) -> bool:
        return self.view.phase in (Phase.PLAYER_TURN, Phase.INSURANCE, Phase.ACE_VALUE)

    def _question(self) -> str:
        view, typed = self.view, printable(self._entry.typed)
        amount = partial(money, currency=view.rules.currency)
        match view.phase:
            case Phase.BETTING if self._is_short:
                return tr(
                    "A bet of {bet} is more than your bank of {bank}.",
                    bet=amount(self._entry.amount or 0),
                    bank=amount(view.bank),
                )
            case Phase.BETTING if typed:
                return tr("Bet: {text}", text=typed) + "_"
            case Phase.BETTING:
                return tr("Type a bet, step it with ↑ and ↓, or click the chips.")
            case Phase.INSURANCE:
                return tr(
                    "The dealer shows an ace. Insure for {cost}?", cost=amount(view.insurance_cost)
                )
            case Phase.ACE_VALUE:
                return f"{tr('Does your ace count 1 or 11?')} {typed}{'_' * bool(typed)}"
            case Phase.PLAYER_TURN if len(view.hands) > 1:
                return tr(
                    "Hand {number} of {hands}.", number=view.active + 1, hands=len(view.hands)
                )
            case Phase.PLAYER_TURN:
                return tr("Your move.")
            case Phase.OUT_OF_CARDS:
                return tr("The stacked shoe has run out of cards.")
        return ""

    def pause_before(self, step: Transition[e.Event, View]) -> float:
        return beats_before(step) * self.cardtable.settings.now.dealer_ms / 1000

    def witness(self, step: Transition[e.Event, View]) -> None:
        event = step.event
        if isinstance(event, _NEWS):
            self._news = event
        elif isinstance(event, e.BetPlaced | e.PlayerMoved | e.HandSettled | e.TableCleared):
            self._news = None
        if isinstance(event, e.BetPlaced | e.BankReloaded | e.AceValued):
            self._entry = BetEntry(step.view.bet)
        if isinstance(event, e.PlayerTurn) and len(step.view.hands[0].hand.cards) == 2:
            self.mark_moment()

    def catch_up(self) -> None:
        super().catch_up()
        self._entry, self._news = BetEntry(self.view.bet), None

    def controls(self) -> Iterator[Control]:
        yield from self._betting_controls()
        yield from self._moves()
        yield from self._answers()

    def common_controls(self) -> Iterator[Control]:
        yield next(super().common_controls())
        yield Control("escape", tr("Leave"), self._leave)

    @property
    def _is_short(self) -> bool:
        return (self._entry.amount or 0) > self.view.bank

    def _betting_controls(self) -> Iterator[Control]:
        view, idle = self.view, not self.pacer.busy
        betting = idle and view.phase is Phase.BETTING
        can_bet, short = self.allows(c.Bet), betting and self._is_short
        step = money(view.rules.step, view.rules.currency)
        dealing = betting and can_bet and not short
        yield self.sends(
            "enter", tr("Next round"), c.Clear(), button=self.allows(c.Clear)
        )._replace(explains=False)
        yield Control(
            "down",
            tr("Bet −{step}", step=step),
            partial(self._step_bet, -1),
            can_bet,
            betting and can_bet,
        )
        yield Control("enter", tr("Deal"), self._deal, dealing, dealing, explains=betting)
        rest = c.Bet(largest_bet(view.bank))
        for keys, label, command in (
            ("l", tr("Bet what is left"), rest),
            (
                "r",
                tr("Reload to {bank}", bank=money(view.rules.bank, view.rules.currency)),
                c.Reload(),
            ),
        ):
            offered = short and self.allows(type(command))
            yield Control(keys, label, partial(self.model.dispatch, command), offered, offered)
        yield Control(
            "up",
            tr("Bet +{step}", step=step),
            partial(self._step_bet, 1),
            can_bet and not short,
            dealing,
        )
        yield Control("backspace", tr("Erase"), self._erase, bool(self._entry.typed), footer=False)

    def _moves(self) -> Iterator[Control]:
        rules, phase = self.view.rules, self.view.phase
        playing = phase in (Phase.DEALING, Phase.PLAYER_TURN, Phase.DEALER_TURN)
        typing = bool(self._entry.typed)
        for key, label, command in (
            (rules.hit_key, tr("Hit"), c.Hit()),
            (rules.stand_key, tr("Stand"), c.Stand()),
            ("d", tr("Double"), c.Double()),
            ("p", tr("Split"), c.Split()),
            ("r", tr("Surrender"), c.Surrender()),
        ):
            if table_offers(rules, type(command)):
                yield self.sends(key, label, command, button=playing)._replace(explains=not typing)
        if rules.enter_hits:
            yield Control("enter", tr("Hit"), self._hit_unless_double_tap, self.allows(c.Hit))
        if table_offers(rules, c.Peek):
            yield Control(
                rules.peek_key, tr("Peek"), self._ask_password, self.allows(c.Peek), playing
            )

    def _answers(self) -> Iterator[Control]:
        for keys, label, command in (
            ("i y", tr("Insure"), c.Insure()),
            ("n", tr("No insurance"), c.Decline()),
            ("down", tr("Ace is 1"), c.ValueAce(ACE_LOW)),
            ("up", tr("Ace is 11"), c.ValueAce(ACE_HIGH)),
        ):
            if table_offers(self.view.rules, type(command)):
                asked = self.allows(type(command))
                yield self.sends(keys, label, command, button=asked)._replace(explains=False)
        if self.allows(c.ValueAce) and self._entry.typed:
            yield Control("enter", tr("Answer"), self._answer_ace)

    def typed(self, character: str) -> None:
        if self.allows(c.Clear) and character.isdigit():
            self.model.dispatch(c.Clear())
        if self.view.phase in (Phase.BETTING, Phase.ACE_VALUE) and not character.isspace():
            self._entry = self._entry.with_text(self._entry.typed + character)

    def pasted(self, text: str) -> None:
        if self.view.phase is Phase.BETTING:
            self._entry = self._entry.with_text(text.strip())

    def picked(self, target: Hashable) -> None:
        if isinstance(target, Chip) and self.allows(c.Bet):
            raised = (self._entry.amount or 0) + target.value
            self._entry = BetEntry(nearest_bet(raised, self.view.bank, self.view.rules))

    def scrolled(self, rows: int) -> None:
        if self.view.phase is Phase.BETTING and self.allows(c.Bet):
            self._step_bet(-rows)

    def _step_bet(self, steps: int) -> None:
        if self.allows(c.Clear):
            self.model.dispatch(c.Clear())
        start = self._entry.amount or self._entry.settled
        self._entry = BetEntry(step_bet(start, steps, self.view.bank, self.view.rules))

    def _erase(self) -> None:
        self._entry = self._entry.with_text(self._entry.typed[:-1])

    def _deal(self) -> None:
        entry = self._entry
        with self._dropping_refused_text():
            self.model.dispatch(c.Bet(parse_bet(entry.typed) if entry.typed else entry.settled))

    def _answer_ace(self) -> None:
        with self._dropping_refused_text():
            self.model.dispatch(parse_move(f"ace={latin(self._entry.typed)}"))

    @contextmanager
    def _dropping_refused_text(self) -> Iterator[None]:
        """A bet above the bank stays, since that is a question with answers of its own."""
        try:
            yield
        except Refusal:
            if not self._is_short or self.view.phase is not Phase.BETTING:
                self._entry = BetEntry(self._entry.settled)
            raise

    def _hit_unless_double_tap(self) -> None:
        if not self.is_double_tap():
            self.model.dispatch(c.Hit())

    def _ask_password(self) -> None:
        from cardtable.ui.screens.text_question import TextQuestion

        def peek(attempt: str) -> None:
            password = self.cardtable.settings.now.password or c.DEFAULT_PASSWORD
            # The field is masked, so a player cannot see which layout is on.
            self.model.dispatch(c.Peek(latin(attempt), latin(password)))

        self.app.push_screen(
            TextQuestion(tr("Peek"), tr("What is the password?"), peek, masked=True)
        )

    def _leave(self) -> None:
        if self._entry.typed:
            self._entry = BetEntry(self._entry.settled)
        else:
            self.app.push_screen(LeavingSummary(self.model.view, saved=not self._practice))

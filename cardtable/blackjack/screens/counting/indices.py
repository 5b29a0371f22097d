"""Choosing a game's indices."""

from functools import partial
from itertools import accumulate

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from cardtable.blackjack import jobs
from cardtable.blackjack.counting import HI_LO
from cardtable.blackjack.indices.published import PUBLISHED, published_suit
from cardtable.blackjack.indices.sets import Index, IndexSet
from cardtable.blackjack.saving.games import Game
from cardtable.blackjack.screens.counting.editor import GameEditor
from cardtable.blackjack.simulation.plan import COUNT_REACH, parse_number
from cardtable.blackjack.text.advice import count_text
from cardtable.blackjack.text.games import indices_facts
from cardtable.blackjack.text.indices import index_notes, index_table
from cardtable.blackjack.text.tables import shorthand
from cardtable.blackjack.training.method import USUAL_INDICES
from cardtable.blackjack.widgets.text_table import Cell, RowTable
from cardtable.services.translate import later, percent, sentences, tr, tr_as
from cardtable.toolkit.bars import Heading
from cardtable.toolkit.dialogs import TextQuestion


class IndicesScreen(GameEditor):
    BINDINGS = [
        Binding("enter,space", "toggle_index", later("Drop")),
        Binding("minus", "step(-1)", later("Lower"), show=False),
        Binding("plus,equals_sign", "step(1)", later("Higher"), show=False),
        Binding("t", "top", later("Top N")),
        Binding("p", "published", later("Published")),
    ]
    BUTTONS = ("toggle_index", "step(-1)", "step(1)", "top", "published", "undo")
    AUTO_FOCUS = "RowTable"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._table = RowTable(word_columns=2)
        self._computed = IndexSet()
        self._listed = IndexSet()
        """The computed ones, with the player's own in their places."""

    def compose_body(self) -> ComposeResult:
        yield from (Center(self._table, classes="fill"), self.upkeep.bar)

    def on_mount(self) -> None:
        work = partial(jobs.indices, self.rules, self.game.system)
        self.upkeep.follow(tr("Working out the indices"), work, self._keep_computed)

    def load(self) -> None:
        super().load()
        if self._computed.indices:
            listed = self._computed.by_decision | self.game.indices.by_decision
            self._listed = IndexSet(tuple(listed.values()))
            self._fill_table()
            if self.game.lacks_ramp(self.rules):  # It is found while the player reads.
                self.upkeep.catch_up(self.game)

    def update_body(self) -> None:
        self.upkeep.update_bar()

    def heading(self) -> Heading:
        facts = (self.game.name, self.game.system.title, shorthand(self.rules))
        in_use = (tr("In use"), str(len(self.game.indices.indices)))
        return Heading(tr("Indices"), facts, (in_use,))

    def prompt(self) -> str:
        chosen = ", ".join(indices_facts(self.game, self.rules))
        return self.upkeep.prompt or tr("● marks the indices that you play: {which}.", which=chosen)

    def help_text(self) -> list[str]:
        return [
            tr("An index is the count from which a play changes. The most valuable come first."),
            sentences(*index_notes(self.game.system, self.rules.decks or 1)),
            tr("“So far” is the share of the whole gain that the plays down to this one bring."),
            tr(
                "Ask in turn whether to surrender, split, double and stand. An index for standing "
                "is for the hands that you do not surrender."
            ),
            tr(
                "The top indices follow the rules. Once you change or drop one, the set is your "
                "own and stays as it is. The computed index is then shown in brackets."
            ),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("toggle_index", "step", "top", "published"):
            return bool(self._listed.indices) or None
        return super().check_action(action, parameters)

    def label_for(self, binding: Binding) -> str:
        if binding.action.startswith("step"):
            return count_text(-1 if binding.key == "minus" else 1)
        if binding.action == "toggle_index" and self._listed.indices and not self._is_in_use:
            return tr_as("indices", "Use")
        return super().label_for(binding)

    def on_data_table_row_highlighted(self) -> None:
        self.update_view()

    def action_toggle_index(self) -> None:
        own = self.game.indices
        self._choose(own.without(self._index) if self._is_in_use else own.with_index(self._index))

    def action_step(self, by: int) -> None:
        if abs(count := self._index.count + by) < COUNT_REACH:
            self._choose(self.game.indices.with_count(self._index, count))

    def action_top(self) -> None:
        question = tr(
            "How many of the {count} indices will you learn?", count=len(self._computed.indices)
        )
        read = partial(parse_number, flag=tr("The answer"))
        dialog = TextQuestion(
            tr("Indices"), question, read, text=str(self.game.top or USUAL_INDICES)
        )
        self.ask(dialog, partial(self._choose, self._computed))

    def action_published(self) -> None:
        if self.game.system != HI_LO:
            self.complain(tr("The published indices are for Hi-Lo."))
            return
        self._choose(PUBLISHED)
        if not published_suit(self.rules):
            self.complain(
                tr("The indices are made for 4 to 8 decks, a hole card and standing on soft 17.")
            )

    @property
    def _index(self) -> Index:
        return self._listed.indices[self._table.cursor_row]

    @property
    def _is_in_use(self) -> bool:
        return self._index.decision in self.game.indices.by_decision

    def _choose(self, indices: IndexSet, top: int | None = None) -> None:
        self.change(self.game.with_indices(indices, top, self.rules))

    def _keep_computed(self, computed: IndexSet) -> None:
        self._computed = computed
        if self.game.lacks_indices(self.rules):
            self.games.save(self.game.with_indices(computed, self.game.top, self.rules))
        self.load()

    def _fill_table(self) -> None:
        headings, *texts = index_table(self._listed)
        gains = list(accumulate(index.gain for index in self._computed.indices))
        rows: list[list[Cell]] = []
        for place, index in enumerate(self._listed.indices):
            name, count, above, below, gain = texts[place]
            computed = self._computed.by_decision.get(index.decision)
            if computed and computed.count != index.count:
                count = f"({count_text(computed.count)}) {count}"
            in_use = index.decision in self.game.indices.by_decision
            cells = (
                f"{'●' if in_use else ' '} {place + 1:>3}",
                *(name, count.rjust(9), above, below),
                gain if index.gain and computed and computed.count == index.count else "",
                percent(gains[place] / gains[-1]) if computed else "",
            )
            rows.append([(text, "strong" if in_use else "quiet") for text in cells])
        self._table.show(rows, ("", *headings, tr_as("indices", "So far")))

"""What a simulated learner's errors cost after so many questions, by course and by plain drill.

The learner starts with a habit, takes up a corrected move with some chance, and may forget it at
every later question: half as readily for each time it has come up since. It learns each cell by
itself, and nothing from the rules of thumb. The plain drill is that of version 0.2.
"""

from math import nan
from random import Random
from statistics import fmean, median

from cardtable.blackjack.hand import best_total
from cardtable.blackjack.odds.shoes import CARDS
from cardtable.blackjack.tables import TABLES
from cardtable.blackjack.training.mastery import Level, Mastery
from cardtable.blackjack.training.recall import Recall
from cardtable.blackjack.training.schedule import estimate, next_unit
from cardtable.blackjack.training.verdicts import NEGLIGIBLE

MARKS = (0, 50, 100, 200, 300, 600)
SEEDS = range(5)
LEARNERS = ((0.8, 0.0), (0.8, 0.002), (0.8, 0.01), (0.5, 0.005))
"""The chances of learning from a correction, and of forgetting at each question."""


class Learner:
    def __init__(self, course, habit, learns, forgets, rng):
        self._units, self._learns, self._forgets, self._rng = course.units, learns, forgets, rng
        self._habits = {
            unit.topic: habit(
                best_total([CARDS[n - 1] for n in unit.examples[0].points]), unit.costs
            )
            for unit in course.units
        }
        self._repeats = {}

    def loss(self, unit):
        learnt = unit.topic in self._repeats
        return 0 if learnt else unit.frequency * unit.costs[self._habits[unit.topic]]

    def cost(self):
        return sum(map(self.loss, self._units))

    def answer(self, unit):
        """What the answer cost."""
        topic, chance = unit.topic, self._rng.random
        self._repeats = {t: n for t, n in self._repeats.items() if chance() >= self._forgets / 2**n}
        if topic in self._repeats:
            self._repeats[topic] += 1
        elif (move := self._habits[topic]) is not unit.answer:
            if chance() < self._learns:
                self._repeats[topic] = 0
            return max(unit.costs[move], NEGLIGIBLE)
        return 0


def guessing(total, legal):
    """A habit that the course does not expect: for each total and set of moves, one at random."""
    moves = sorted(legal)
    return Random(f"{total} {moves}").choice(moves)


def by_course(course, known, recall, asked, _rng):
    return next_unit(course, known, recall, asked)


def by_plain_drill(course, known, _recall, asked, rng):
    def weight(mastery):
        return (10 if mastery.level is Level.MISSED else 0.5**mastery.streak) + 200 * mastery.debt

    cells = [
        unit
        for unit in course.units
        if unit.topic.place and len(unit.examples[0].points) == 2 and [unit.topic] != asked[-1:]
    ]
    return rng.choices(cells, [weight(known.get(u.topic, Mastery())) for u in cells])[0]


def study(course, choose, habit, learns, forgets, seed, marks=MARKS):
    """The cost at each mark, the cost that the app tells, and the 30 costliest met in 100."""
    rng = Random(seed)
    learner, known, asked = Learner(course, habit, learns, forgets, rng), {}, []
    costliest = {unit.topic for unit in sorted(course.units, key=learner.loss)[-30:]}
    costs, told, recall = {}, {}, Recall()
    for count in range(marks[-1] + 1):
        if count in marks:
            costs[count], told[count] = learner.cost(), estimate(course, known, recall).cost
        unit = choose(course, known, recall, asked, rng)
        cost = learner.answer(unit)
        if before := known.get(unit.topic):
            recall = recall.after(before, missed=bool(cost))
        known[unit.topic] = (before or Mastery()).after(cost)
        asked.append(unit.topic)
    return costs, told, len(costliest & set(asked[:100]))


def learner(_folder):
    from cardtable.blackjack.training import charts, ranking

    course = charts.course(TABLES["casino"])
    print(f"\nErrors in % of a bet per round, after {MARKS} questions; {len(SEEDS)} seeds")
    for habit in (ranking.like_the_dealer, ranking.afraid_to_bust, guessing):
        for learns, forgets in LEARNERS:
            print(f"  {habit.__name__}, learns {learns}, forgets {forgets}")
            ends = []
            for name, choose in (("plain drill", by_plain_drill), ("course", by_course)):
                runs = [study(course, choose, habit, learns, forgets, seed) for seed in SEEDS]
                curve = "".join(f"{100 * fmean(r[0][n] for r in runs):6.2f}" for n in MARKS)
                print(f"    {name:<14}{curve}   of 30 costliest: {min(r[2] for r in runs)} or more")
                ends.append(fmean(run[0][300] for run in runs))
            told = "".join(f"{100 * fmean(r[1][n] or nan for r in runs):6.2f}" for n in MARKS)
            print(f"    {'the app tells':<14}{told}")
            off = median(abs(r[1][n] - r[0][n]) for r in runs for n in MARKS if r[1][n])
            print(f"    median error {100 * off:.2f}; ratio at 300 {ends[1] / ends[0]:.2f} (0.5)")


PARTS = (learner,)

"""Two runs: one to choose a ramp, and one on other shoes to measure it."""

from collections.abc import Callable
from time import perf_counter

from msgspec.structs import replace

from cardtable.blackjack.simulation.goal import BestRamp, Goal
from cardtable.blackjack.simulation.plan import Plan
from cardtable.blackjack.simulation.run import measure
from cardtable.blackjack.simulation.sizing import choose_ramp


def best_ramp(
    plan: Plan, goal: Goal, progress: Callable[[float], None] = lambda share: None
) -> BestRamp:
    """Simulating the plan with the ramp that is found gives the same report again."""
    choosing = measure(replace(plan, seed=~plan.seed), lambda share: progress(share / 2))
    started = perf_counter()
    ramp, meets_goal = choose_ramp(choosing.by_count, plan.rules, goal)
    report = measure(replace(plan, ramp=ramp), lambda share: progress((1 + share) / 2))
    seconds = choosing.seconds + perf_counter() - started
    return BestRamp(goal=goal, ramp=ramp, meets_goal=meets_goal, report=report, seconds=seconds)

"""The strategies straight from their definitions, with none of the real solver's shortcuts."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import prod

from cardtable.mastermind.scoring import score
from cardtable.mastermind.state import Row

answer = cache(score)
MEASURES = {
    "knuth": max,
    "most-parts": lambda sizes: -len(sizes),
    "entropy": lambda sizes: prod(size**size for size in sizes),
    "expected-size": lambda sizes: sum(size * size for size in sizes),
}


@cache
def every_code(board):
    rows = map("".join, product(board.letters, repeat=board.pegs))
    return tuple(row for row in rows if board.repeats or len(set(row)) == board.pegs)


def fitting(board, rows):
    return tuple(c for c in every_code(board) if all(answer(c, r.guess) == r.score for r in rows))


def random_rows(board, rng, count):
    code = board.random_code(rng)
    guesses = (board.random_code(rng) for _ in range(count))
    return tuple(Row(guess, score(code, guess)) for guess in guesses if guess != code)


def parts(codes, guess):
    groups = defaultdict(list)
    for code in codes:
        groups[answer(code, guess)].append(code)
    return [tuple(group) for group in groups.values()]


def cost_of(board, strategy, codes, guess):
    rest = [part for part in parts(codes, guess) if part != (guess,)]
    return len(codes) + sum(cost_of(board, strategy, p, choice(board, strategy, p)) for p in rest)


@cache
def choice(board, strategy, codes):
    if len(codes) <= 2:
        return codes[0]

    def rank(guess):
        if strategy == "optimal":
            return cost_of(board, strategy, codes, guess), guess not in codes
        return MEASURES[strategy](list(map(len, parts(codes, guess)))), guess not in codes

    return min((guess for guess in every_code(board) if len(parts(codes, guess)) > 1), key=rank)

"""Gathers the sets of cases whose strength is compared."""

import json
import random
import subprocess
from typing import NamedTuple

LARGE_FACTOR = 20


class Case(NamedTuple):
    input: str
    answer: str


class CaseSets(NamedTuple):
    samples: list[Case]
    uniform: list[Case]
    judge: list[Case]
    large: list[Case]


def bit_rows(rng: random.Random, count: int, width: int) -> list[str]:
    return [f"{rng.getrandbits(width):0{width}b}" for _ in range(count)]


def gear_lines(rng: random.Random, gears: int, most_moves: int) -> list[str]:
    moves = [f"{rng.randint(1, gears)} {rng.choice((1, -1))}" for _ in range(rng.randint(1, most_moves))]
    return [*bit_rows(rng, gears, 8), str(len(moves)), *moves]


def uniform_lines(problem: str, rng: random.Random) -> list[str]:
    if problem == "gears":
        return gear_lines(rng, 4, 100)
    if problem == "gears2":
        gears = rng.randint(1, 1000)
        return [str(gears), *gear_lines(rng, gears, 1000)]
    if problem == "matrix":
        n, m = rng.randint(1, 50), rng.randint(1, 50)
        return [f"{n} {m}", *bit_rows(rng, 2 * n, m)]
    return [str(rng.randint(1, 10 ** 9))]


def output_of(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def printed_sets(cases_tool: str, problem: str, count: int) -> dict[str, list[Case]]:
    sets = json.loads(output_of([cases_tool, problem, str(count)]))
    return {name: [Case(*pair) for pair in pairs] for name, pairs in sets.items()}


def by_size(case: Case) -> tuple[int, str]:
    return len(case.input), case.input


def case_sets(problem: str, cases_tool: str, puri: str) -> CaseSets:
    count = len(printed_sets(cases_tool, problem, 0)["judge"])
    sets = printed_sets(cases_tool, problem, LARGE_FACTOR * count)
    rng = random.Random(problem)
    inputs = ["\n".join(uniform_lines(problem, rng)) + "\n" for _ in range(count)]
    uniform = [Case(text, output_of([puri, "solve", problem], text)) for text in inputs]
    # Sorted, so that a set's first failure is its smallest. Only mutants that pass the judge's
    # cases meet the large set, so it need not repeat them.
    large = sorted(set(sets["large"]) - set(sets["judge"]), key=by_size)
    return CaseSets(sets["samples"], sorted(uniform, key=by_size), sets["judge"], large)

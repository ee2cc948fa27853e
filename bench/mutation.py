#!/usr/bin/env python3
"""Measures how many wrong mutants of right programs the judge's cases catch. Exits 1 if they miss one."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from case_sets import Case, CaseSets, by_size, case_sets
from mutants import Mutant, mutants
from places import PURI, ROOT, TOOLS
from runners import Runner, build

PROBLEMS = ["gears", "gears2", "matrix", "moo"]

# Python takes a good part of a second on each of the biggest gears2 cases.
HEAVY_BYTES = 10000
HEAVY_STRIDE = 10


class Outcome(NamedTuple):
    program: Path
    mutant: Mutant
    by_samples: bool
    by_uniform: bool
    by_judge: bool
    missed: Case | None  # The smallest case that shows a mutant wrong when the judge's do not.


def right_programs(problem: str) -> list[Path]:
    folder = ROOT / "problems" / problem
    return [*sorted(folder.glob("right/*.py")), *sorted(folder.glob("right/*.c")), folder / "solutions/main.py"]


def thinned(cases: list[Case]) -> list[Case]:
    heavy = [case for case in cases if len(case.input) > HEAVY_BYTES]
    return [case for case in cases if len(case.input) <= HEAVY_BYTES] + heavy[::HEAVY_STRIDE]


def try_mutant(program: Path, mutant: Mutant, run: Runner, sets: CaseSets) -> Outcome:
    by_samples = run(sets.samples) is not None
    uniform_failure = run(sets.uniform)
    # The judge's cases begin with the samples.
    by_judge = by_samples or run(sets.judge) is not None
    failures = [] if by_judge else [case for case in (uniform_failure, run(sets.large)) if case]
    missed = min(failures, key=by_size, default=None)
    return Outcome(program, mutant, by_samples, uniform_failure is not None, by_judge, missed)


def try_program(program: Path, sets: CaseSets, folder: Path) -> Iterator[Outcome]:
    print(program.relative_to(ROOT), file=sys.stderr)
    if program.suffix == ".py":
        sets = sets._replace(large=thinned(sets.large))
    source = program.read_text(encoding="utf-8")
    # If the program itself failed, every mutant would count as caught.
    original = build(source, program.suffix, folder)
    if original is None or any(original(cases) for cases in sets):
        raise RuntimeError(f"{program} fails without any edit")
    for mutant in mutants(source, program.suffix):
        if run := build(mutant.source, program.suffix, folder):
            yield try_mutant(program, mutant, run, sets)


def table_row(problem: str, sets: CaseSets, outcomes: list[Outcome]) -> str:
    wrong = [outcome for outcome in outcomes if outcome.by_judge or outcome.missed]
    cells = [
        problem, len(sets.judge), len(sets.large), len(outcomes), len(wrong),
        sum(outcome.by_samples for outcome in wrong),
        sum(outcome.by_uniform for outcome in wrong),
        sum(outcome.by_judge for outcome in wrong),
    ]
    return "| " + " | ".join(map(str, cells)) + " |"


def print_miss(program: Path, mutant: Mutant, case: Case) -> None:
    print(f"\nMissed: {program.relative_to(ROOT)}:{mutant.line}\n")
    print(f"```diff\n- {mutant.before}\n+ {mutant.after}\n```\n")
    print(f"The answer is {case.answer.strip()} for:\n\n```\n{case.input}```")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help=f"{', '.join(PROBLEMS)} (default: all)")
    parser.add_argument("--cases", default=str(TOOLS / "puri_cases"), help="the path of puri_cases")
    parser.add_argument("--puri", default=str(PURI), help="the path of puri")
    arguments = parser.parse_args()
    for problem in arguments.problems:
        if problem not in PROBLEMS:
            parser.error(f"unknown problem: {problem}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    rows, notes = [], []
    outcomes: list[Outcome] = []
    with tempfile.TemporaryDirectory() as folder:
        for problem in arguments.problems or PROBLEMS:
            sets = case_sets(problem, arguments.cases, arguments.puri)
            found = [each for path in right_programs(problem) for each in try_program(path, sets, Path(folder))]
            outcomes += found
            rows.append(table_row(problem, sets, found))
            if skipped := len(sets.large) - len(thinned(sets.large)):
                notes.append(f"\nPython mutants of {problem} skip {skipped} large cases: "
                             f"of those over {HEAVY_BYTES} bytes, they run one in {HEAVY_STRIDE}.")

    print("| Problem | Judge's cases | Large cases | Mutants | Wrong "
          "| Caught by samples | By uniform cases | By the judge's cases |")
    print("| --- |" + " ---: |" * 7)
    print(*rows, *notes, sep="\n")
    for outcome in outcomes:
        if outcome.missed:
            print_miss(outcome.program, outcome.mutant, outcome.missed)
    return 1 if any(outcome.missed for outcome in outcomes) else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, RuntimeError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)

"""Prints the tables of docs/contributing/performance.md. Run it through scripts/bench."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import inputs
from building import building
from helping import helping
from inputs import Input
from judging import judging
from places import PURI, ROOT, TOOLS
from scaling import scaling
from searching import searching
from tables import compare, ms, row, table
from timing import Command, medians, peak_megabytes
from tracing import tracing

SIMULATE = TOOLS / "puri_simulate"


def solve(case: Input, simd: str = "") -> Command:
    return Command([PURI, "solve", case.problem, case.path], case.answer, environment={"PURI_SIMD": simd})


def against_wc(work: str, case: Input, simd: str = "") -> None:
    compare(work, solve(case, simd), "`wc -l`", Command(["wc", "-l", case.path]))


def against_wc_in_pipe(work: str, case: Input) -> None:
    def piped(words: list[str | Path], answer: str) -> Command:
        return Command(["sh", "-c", 'cat | "$@"', "sh", *words], answer, case.path)
    compare(work, piped([PURI, "solve", case.problem], case.answer), "`wc -l`", piped(["wc", "-l"], ""))


def against_simulation(work: str, case: Input, *, as_speedup: bool = False) -> None:
    compare(work, solve(case), "simulation", Command([SIMULATE, case.problem, case.path], case.answer),
            rounds=3, as_speedup=as_speedup)


def engines(file: Path) -> None:
    table("Work", "puri", "Baseline", "Ratio")
    case = inputs.matrix(file, 10_000, 10_000)
    against_wc("1080, 10,000 × 10,000", case)
    against_wc("… portable", case, "portable")
    against_wc_in_pipe("… from a pipe", case)
    against_wc("… CRLF", inputs.matrix(file, 10_000, 10_000, "\r\n"))
    case = inputs.gears(file, SIMULATE, 4, 3 * 10**7)
    against_wc("14891, 3·10^7 random moves", case)
    against_wc("… portable", case, "portable")
    against_wc_in_pipe("… from a pipe", case)
    against_wc("… CRLF", inputs.gears(file, SIMULATE, 4, 3 * 10**7, line_end="\r\n"))
    against_simulation("15662, T = K = 20,000, all meshed", inputs.meshed_gears(file, 20_000), as_speedup=True)
    against_simulation("15662, T = 10^5, K = 5·10^6, random", inputs.gears(file, SIMULATE, 10**5, 5 * 10**6))
    parse = Command([TOOLS / "puri_parse_number", file])
    compare("5904, 10^6 digits", solve(inputs.moo(file, 10**6)), "GMP", parse)
    empty = file.with_name("empty")
    subprocess.run(["gcc", "-O2", "-x", "c", "-", "-o", empty], input=b"int main(void) { return 0; }", check=True)
    compare("1080, 50 × 50", solve(inputs.matrix(file, 50, 50)), "empty C", Command([empty]), rounds=500)


def growth(file: Path) -> None:
    table("Work", "Time", "At ten times the input", "Peak memory", "At ten times the input")
    makers: dict[str, Callable[[int], Input]] = {
        "1080, 1,000 × 10,000": lambda scale: inputs.matrix(file, 1000 * scale, 10_000),
        "14891, 3·10^6 moves": lambda scale: inputs.gears(file, SIMULATE, 4, 3 * 10**6 * scale),
        "15662, T = K = 10^5, all meshed": lambda scale: inputs.meshed_gears(file, 10**5 * scale),
        "5904, 10^5 digits": lambda scale: inputs.moo(file, 10**5 * scale),
    }
    for work, make in makers.items():
        results = []
        for scale in (1, 10):
            command = solve(make(scale))
            results.append((medians([command], 5)[0], peak_megabytes(command.words)))
        (small, light), (large, heavy) = results
        row(work, ms(small), f"{ms(large)}, {large / small:.1f}×", f"{light:.1f} MB", f"{heavy:.1f} MB")


def model_solutions(file: Path) -> None:
    table("Work", "puri", "C++ model solution", "Python model solution")
    works: list[tuple[str, str, Callable[[], Input]]] = [
        ("1080, 1,000 × 1,000", "matrix", lambda: inputs.matrix(file, 1000, 1000)),
        ("14891, 3·10^5 moves", "gears", lambda: inputs.gears(file, SIMULATE, 4, 3 * 10**5)),
        ("15662, T = K = 1,000, all meshed", "gears2", lambda: inputs.meshed_gears(file, 1000)),
        ("5904, 9 digits", "moo", lambda: inputs.moo(file, 9)),
    ]
    for work, name, make in works:
        case, folder, binary = make(), ROOT / "problems" / name / "solutions", file.with_name("model")
        subprocess.run(["g++", "-O2", folder / "main.cpp", "-o", binary], check=True)
        others = [Command([binary], case.answer, file), Command(["python3", folder / "main.py"], case.answer, file)]
        row(work, *map(ms, medians([solve(case), *others], 3)))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        # The system's tools on both sides, and not a version manager's slow shims.
        os.environ.update(PATH="/usr/bin:/bin", XDG_CACHE_HOME=name, XDG_CONFIG_HOME=name, XDG_DATA_HOME=name)
        # puri passes on no such variables, and some of them slow every start of node or Java.
        for variable in [key for key in os.environ if key.startswith(("NODE_", "JAVA_", "PYTHON"))]:
            del os.environ[variable]
        in_folder = {"helping": helping, "judging": judging, "scaling": scaling, "building": building,
                     "tracing": tracing, "searching": searching}
        parts = {**in_folder, "engines": engines, "growth": growth, "models": model_solutions}
        for part in sys.argv[1:] or parts:
            parts[part](Path(name) if part in in_folder else Path(name) / "input.txt")


if __name__ == "__main__":
    main()

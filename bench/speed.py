"""Prints the tables of docs/performance.md. Run it through scripts/bench."""

import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import inputs
from inputs import Input
from timing import Command, medians, peak_megabytes

ROOT = Path(__file__).resolve().parent.parent
PURI = ROOT / "build/puri"
TOOLS = ROOT / "build/bench"
SIMULATE = TOOLS / "puri_simulate"


def table(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|{' --- |' * len(titles)}", flush=True)


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.{2 if seconds < 0.01 else 0}f} ms"


def compare(work: str, ours: Command, name: str, theirs: Command, target: float, rounds: int = 7) -> None:
    """A target above 0 is the most that puri may take; below 0, the least speed-up. 0 is none."""
    own, base = medians([ours, theirs], rounds)
    if target < 0:
        verdict = f"{base / own:.1f}× as fast", f"at least {-target:g}×", base / own >= -target
    else:
        goal = f"at most {target:g}×" if target else ""
        verdict = f"{own / base:.2f}× the time", goal, not target or own / base <= target
    row(work, ms(own), f"{name}: {ms(base)}", verdict[0], verdict[1] + ("" if verdict[2] else " **missed**"))


def solve(case: Input, simd: str = "") -> Command:
    return Command([PURI, "solve", case.problem, case.path], case.answer, environment={"PURI_SIMD": simd})


def against_wc(work: str, case: Input, target: float, simd: str = "") -> None:
    compare(work, solve(case, simd), "`wc -l`", Command(["wc", "-l", case.path]), target)


def against_wc_in_pipe(work: str, case: Input) -> None:
    def piped(words: list[str | Path], answer: str) -> Command:
        return Command(["sh", "-c", 'cat | "$@"', "sh", *words], answer, case.path)
    compare(work, piped([PURI, "solve", case.problem], case.answer), "`wc -l`", piped(["wc", "-l"], ""), 0)


def against_simulation(work: str, case: Input, target: float) -> None:
    compare(work, solve(case), "simulation", Command([SIMULATE, case.problem, case.path], case.answer), target, 3)


def engines(file: Path) -> None:
    table("Work", "puri", "Baseline", "Ratio", "Target")
    case = inputs.matrix(file, 10_000, 10_000)
    against_wc("1080, 10,000 × 10,000", case, 2)
    against_wc("… portable", case, 0, "portable")
    against_wc_in_pipe("… from a pipe", case)
    against_wc("… CRLF", inputs.matrix(file, 10_000, 10_000, "\r\n"), 0)
    case = inputs.gears(file, SIMULATE, 4, 3 * 10**7)
    against_wc("14891, 3·10^7 random moves", case, 6)
    against_wc("… portable", case, 0, "portable")
    against_wc_in_pipe("… from a pipe", case)
    against_wc("… CRLF", inputs.gears(file, SIMULATE, 4, 3 * 10**7, line_end="\r\n"), 0)
    against_simulation("15662, T = K = 20,000, all meshed", inputs.meshed_gears(file, 20_000), -30)
    against_simulation("15662, T = 10^5, K = 5·10^6, random", inputs.gears(file, SIMULATE, 10**5, 5 * 10**6), 1.5)
    parse = Command([TOOLS / "puri_parse_number", file])
    compare("5904, 10^6 digits", solve(inputs.moo(file, 10**6)), "GMP", parse, 1.5)
    empty = file.with_name("empty")
    subprocess.run(["gcc", "-O2", "-x", "c", "-", "-o", empty], input=b"int main(void) { return 0; }", check=True)
    compare("1080, 50 × 50", solve(inputs.matrix(file, 50, 50)), "empty C", Command([empty]), 2, 500)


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


def judging(folder: Path) -> None:
    table("Work", "puri", "Baseline", "Ratio", "Target")
    source, edits = folder / "1080.cpp", itertools.count()
    code = "#include <bits/stdc++.h>\n" + (ROOT / "problems/matrix/solutions/main.cpp").read_text()
    edited = Command([PURI, "judge", source, "--json"], '"AC"',
                     before=lambda: source.write_text(f"{code}// {next(edits)}"))
    compare("From an edit of 1080 to its verdict", edited,
            "`g++ -O2`", Command(["g++", "-O2", source, "-o", folder / "a"]), 0.5, 3)

    cases = json.loads(subprocess.check_output([TOOLS / "puri_cases", "moo", "1"]))["judge"]
    for number, (text, answer) in enumerate(cases):
        (folder / f"{number}.in").write_text(text)
        (folder / f"{number}.out").write_text(answer)
    moo = ROOT / "problems/moo"
    cpp, python, java = (moo / "solutions" / name for name in ("main.cpp", "main.py", "Main.java"))
    node = next((moo / "right").glob("*.cjs"))
    subprocess.run(["g++", "-O2", cpp, "-o", folder / "a"], check=True)
    subprocess.run(["javac", "-encoding", "UTF-8", "-d", folder, java], check=True)
    loop = f'for f in {folder}/*.in; do "$@" <$f | diff -q - ${{f%.in}}.out || exit; done'
    for label, program, words, target, rounds in [
        ("C++", cpp, [f"{folder}/a"], -2, 7), ("Python", python, ["python3", str(python)], -5, 3),
        ("Java", java, ["java", "-cp", str(folder), "Main"], -1.5, 1), ("node.js", node, ["node", str(node)], -1.5, 1),
    ]:
        compare(f"{len(cases)} cases of 5904, {label}", Command([PURI, "judge", "moo", program, "--json"], '"AC"'),
                "bash loop", Command(["bash", "-c", loop, "loop", *words]), target, rounds)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        # The system's tools on both sides, and not a version manager's slow shims.
        os.environ.update(PATH="/usr/bin:/bin", XDG_CACHE_HOME=name, XDG_CONFIG_HOME=name, XDG_DATA_HOME=name)
        # puri passes on no such variables, and some of them slow every start of node or Java.
        for variable in [key for key in os.environ if key.startswith(("NODE_", "JAVA_", "PYTHON"))]:
            del os.environ[variable]
        parts = {"judging": judging, "engines": engines, "growth": growth, "models": model_solutions}
        for part in sys.argv[1:] or parts:
            parts[part](Path(name) if part == "judging" else Path(name) / "input.txt")


if __name__ == "__main__":
    main()

"""Times whole judgements of right programs."""

import json
import os
import shutil
import subprocess
import uuid
from collections.abc import Callable
from pathlib import Path

from places import PURI, ROOT, TOOLS
from tables import compare, ratio_row, table
from timing import Command, medians, timed_rounds


def judge(problem: str | Path, source: Path, before: Callable[[], object] = lambda: None, *,
          hunts: bool = False) -> Command:
    """It ends at the verdict, without the check for luck that follows one."""
    hunt = [] if hunts else ["--hunt", "0"]
    return Command([PURI, "judge", problem, source, *hunt, "--reveal", "verdict", "--json"], '"AC"', before=before)


def edit(*sources: Path) -> None:
    """Changes each file, so that nothing that was built from it can be used again."""
    for source in sources:
        with source.open("a") as file:
            file.write(f"{'#' if source.suffix == '.py' else '//'} {uuid.uuid4()}\n")


def after_edit(problem: str | Path, source: Path) -> Command:
    return judge(problem, source, lambda: edit(source))


def compile_alone(source: Path) -> Command:
    return Command(["g++", "-O2", source, "-o", source.with_name("a")])


def unit_in(folder: Path) -> Command:
    one_line = folder / "one_line.cpp"
    one_line.write_text("#include <bits/stdc++.h>\nint main() {}\n")
    return compile_alone(one_line)


def pack_rows(folder: Path) -> None:
    problem, source = folder / "problem", folder / "mine.cpp"
    shutil.copytree(ROOT / "bench/problem", problem)
    shutil.copy(problem / "correct.cpp", source)
    if testlib := os.environ.get("PURI_TESTLIB"):
        shutil.copy(testlib, problem / "testlib.h")
    unseen = judge(problem, source, lambda: edit(source, *problem.glob("*.cpp")))
    first, later, unit = medians([unseen, after_edit(problem, source), unit_in(folder)], 5)
    header = "testlib" if testlib else "a stand-in for testlib"
    ratio_row(f"The first judgement of a pack's problem, with {header}", first, "a unit", unit)
    ratio_row("The next one, after an edit", later, "a unit", unit)


def edit_rows(folder: Path) -> None:
    source, code = folder / "1080.cpp", (ROOT / "problems/matrix/solutions/main.cpp").read_text()
    for headers, first_line in [("`bits/stdc++.h`", "#include <bits/stdc++.h>\n"), ("ordinary headers", "")]:
        source.write_text(first_line + code)
        compare(f"From an edit of 1080 to its verdict, with {headers}", after_edit("1080", source),
                "`g++ -O2`", compile_alone(source), rounds=11)


def loop_rows(folder: Path) -> None:
    cases = json.loads(subprocess.check_output([TOOLS / "puri_cases", "moo", "1"]))["judge"]
    for number, (text, answer) in enumerate(cases):
        (folder / f"{number}.in").write_text(text)
        (folder / f"{number}.out").write_text(answer)
    work, moo = f"{len(cases)} cases of 5904", ROOT / "problems/moo"

    def loop(*words: str | Path, first: str = "true") -> Command:
        each = 'for f in *.in; do "$@" <$f | diff -q - ${f%.in}.out || exit; done'
        return Command(["bash", "-c", f'cd "$0" && {first} && {each}', folder, *words])

    cpp = moo / "solutions/main.cpp"
    subprocess.run(["g++", "-O2", cpp, "-o", folder / "a"], check=True)
    compare(f"{work}, C++", judge("moo", cpp), "bash loop", loop("./a"), as_speedup=True)

    python = moo / "solutions/main.py"
    rounds = timed_rounds([judge("moo", python), loop("python3", python)], 5)
    own, base = min(rounds, key=lambda times: times[1] / times[0])
    ratio_row(f"{work}, Python, the worst of five rounds", own, "bash loop", base, as_speedup=True)

    node = next((moo / "right").glob("*.cjs"))
    compare(f"{work}, node.js", judge("moo", node), "bash loop", loop("node", node), rounds=1, as_speedup=True)

    java = Path(shutil.copy(moo / "solutions/Main.java", folder))
    compare(f"{work}, Java, with compiling", after_edit("moo", java), "`javac` and a bash loop",
            loop("java", "Main", first="javac -encoding UTF-8 Main.java"), rounds=1, as_speedup=True)


def judging(folder: Path) -> None:
    table("Work", "puri", "Baseline", "Ratio")
    pack_rows(folder)
    edit_rows(folder)
    loop_rows(folder)

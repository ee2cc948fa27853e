"""Times whole judgements of right programs."""

import json
import os
import shutil
import signal
import subprocess
import time
import urllib.request
import uuid
from collections.abc import Callable
from pathlib import Path

from places import PURI, ROOT, TOOLS
from tables import compare, ratio_row, table
from timing import Command, medians


def judge(problem: str | Path, source: Path, before: Callable[[], object] = lambda: None, *,
          reveal: str = "verdict") -> Command:
    """At `verdict`, it ends without the check for luck."""
    return Command([PURI, "judge", problem, source, "--hunt", "0", "--reveal", reveal, "--json"], '"AC"', before=before)


def edit(*sources: Path) -> None:
    """Changes each file, so that nothing that was built from it can be used again."""
    for source in sources:
        with source.open("a") as file:
            file.write(f"{'#' if source.suffix == '.py' else '//'} {uuid.uuid4()}\n")


def after_edit(problem: str | Path, source: Path) -> Command:
    return judge(problem, source, lambda: edit(source))


def unit_in(folder: Path) -> Command:
    one_line = folder / "one_line.cpp"
    one_line.write_text("#include <bits/stdc++.h>\nint main() {}\n")
    return Command(["g++", "-O2", one_line, "-o", folder / "one_line"])


def open_in_workbench(problem: str, pack: Path, seconds: float) -> None:
    with subprocess.Popen([PURI, "serve", pack / "desk", "--packs", pack, "--port", "0", "--no-open"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            address, secret = server.stdout.readline().strip().split("#secret=")
            headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
            body = json.dumps({"problem": problem}).encode()
            request = urllib.request.Request(f"{address}api/problem", body, headers)
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()
            time.sleep(seconds)
        finally:
            server.send_signal(signal.SIGINT)


def pack_rows(folder: Path) -> None:
    pack, source = folder / "pack", folder / "mine.cpp"
    problem = pack / "testcase/bench/sum"
    shutil.copytree(ROOT / "bench/problem", problem)
    shutil.copy(problem / "correct.cpp", source)
    if testlib := os.environ.get("PURI_TESTLIB"):
        shutil.copy(testlib, problem / "testlib.h")

    def renew() -> None:
        edit(source, *problem.glob("*.cpp"))

    def renew_and_open() -> None:
        renew()
        open_in_workbench("bench/sum", pack, 10)

    commands = [judge(problem, source, renew), after_edit(problem, source), judge(problem, source, renew_and_open)]
    first, later, opened, unit = medians([*commands, unit_in(folder)], 3)
    header = "testlib" if testlib else "a stand-in for testlib"
    ratio_row(f"The first verdict on a pack's problem, with {header}", first, "a unit", unit)
    ratio_row("… after ten seconds with the problem open in the workbench", opened, "a unit", unit)
    ratio_row("The next one, after an edit", later, "a unit", unit)


def edit_rows(folder: Path) -> None:
    source, code = folder / "1080.cpp", (ROOT / "problems/matrix/solutions/main.cpp").read_text()
    for headers, first_line in [("ordinary headers", ""), ("`bits/stdc++.h`", "#include <bits/stdc++.h>\n")]:
        source.write_text(first_line + code)
        whole = judge("1080", source, lambda: edit(source), reveal="hint")
        verdict, end, unit = medians([after_edit("1080", source), whole, unit_in(folder)], 7)
        ratio_row(f"From an edit of 1080 to its verdict, with {headers}", verdict, "a unit", unit)
        ratio_row("… to the end of the check for luck", end, "a unit", unit)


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

    python, with_set = moo / "solutions/main.py", folder / "with_set.py"
    with_set.write_text(python.read_text() + "seen = set()\n")
    for label, program in (("Python", python), ("Python with a set", with_set)):
        compare(f"{work}, {label}", judge("moo", program), "bash loop", loop("python3", program), rounds=5,
                as_speedup=True)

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

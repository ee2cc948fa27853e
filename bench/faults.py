#!/usr/bin/env python3
"""Counts how often puri finds the first wrong state, the faulty line and a fix for the programs in bench/wrong.

A comment FAULT marks each line at which a teacher might point. A comment STATE names the variables that a true
departure may be about, or says that there is none.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from places import PURI, ROOT
from tables import row, table


class Result(NamedTuple):
    has_state: bool
    departure: str  # "true", "false", or empty if puri reports none.
    rank: int  # From 1, or 0 if no suspect is a faulty line.
    is_fixed: bool


def judged(program: Path, search_time: int) -> Result:
    source = program.read_text()
    faulty = {number for number, line in enumerate(source.split("\n"), 1) if "FAULT" in line}
    names = re.search(r"STATE: (.*)", source)
    state = set(names[1].split()) - {"none"} if names else set()
    command: list[str | Path] = [PURI, "judge", program.name.split("_")[0], program, "--reveal", "fix", "--json",
                                 "--search-time", str(search_time)]
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    departure = report["departure"]
    ranks = [rank for rank, suspect in enumerate(report["suspects"], 1) if suspect["line"] in faulty]
    truth = "" if departure is None else "true" if departure["variable"].split("[")[0] in state else "false"
    return Result(bool(state), truth, min(ranks, default=0), report["fix"] is not None)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench faults", description=__doc__)
    parser.add_argument("names", nargs="*", help="only the programs whose names start with one of these")
    parser.add_argument("--search-time", type=int, default=30)
    options = parser.parse_args()
    programs = [path for path in sorted((ROOT / "bench/wrong").iterdir())
                if path.name.startswith(tuple(options.names) or "")]
    table("Program", "Departure", "The faulty line's rank", "Fix")
    results = []
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CACHE_HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        for program in programs:
            result = judged(program, options.search_time)
            results.append(result)
            row(program.name, result.departure, str(result.rank or ""), "yes" if result.is_fixed else "")
    table("Count", "Programs", "Of")
    with_state = sum(result.has_state for result in results)
    row("A true departure", str(sum(result.departure == "true" for result in results)), str(with_state))
    for title, count in (("A false departure", sum(result.departure == "false" for result in results)),
                         ("The faulty line is first", sum(result.rank == 1 for result in results)),
                         ("It is among those shown", sum(result.rank > 0 for result in results)),
                         ("A fix", sum(result.is_fixed for result in results))):
        row(title, str(count), str(len(results)))


if __name__ == "__main__":
    main()

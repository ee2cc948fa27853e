"""Times what the hunt adds to the judgement of a right program."""

import shutil
import statistics
from pathlib import Path

from judging import edit, judge, unit_in
from places import ROOT
from tables import ms, row, table
from timing import medians

SOLUTIONS = {"1753": "cpp", "14503": "py", "2805": "java", "12865": "cpp", "7576": "py", "1931": "java",
             "2630": "py"}


def added_times(folder: Path, number: str, extension: str) -> tuple[float, float, float]:
    """The seconds that the hunt adds to the first judgement and to a later one, and those of a unit."""
    problem, source = folder / number, folder / f"Main.{extension}"
    shutil.copytree(ROOT / "course" / number, problem)
    shutil.copy(problem / f"correct.{extension}", source)

    def renew() -> None:
        edit(source, problem / "correct.cpp")

    def change() -> None:
        edit(source)

    commands = [judge(problem, source, before, hunts=hunts) for hunts in (False, True) for before in (renew, change)]
    first, later, first_hunted, later_hunted, unit = medians([*commands, unit_in(folder)], 1)
    return first_hunted - first, later_hunted - later, unit


def hunting(folder: Path) -> None:
    table("The hunt adds", "To the first judgement", "To a later one", "A unit")
    firsts, laters = [], []
    for number, extension in SOLUTIONS.items():
        first, later, unit = added_times(folder, number, extension)
        firsts.append(first / unit)
        laters.append(later / unit)
        row(f"{number}, `correct.{extension}`", f"{firsts[-1]:.2f} units", f"{laters[-1]:.2f} units", ms(unit))
    row("The median", f"{statistics.median(firsts):.2f} units", f"{statistics.median(laters):.2f} units", "")

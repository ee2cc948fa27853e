"""Times what a learner waits for on ten problems of the course, from the command's start to its end."""

import shutil
import statistics
from pathlib import Path

from judging import edit, unit_in
from places import PURI, ROOT
from tables import ms, row, table
from timing import Command, run_once

# Each names a problem and a language. The right program is the course's model solution in that language.
WRONG = ["11053_last_entry.py", "12865_item_used_twice.cpp", "2805_wood_in_an_int.java", "14499_rolls_off_the_map.py",
         "1463_else_if.cpp", "3190_turns_early.java", "1697_never_reaches_zero.py", "7576_unripe_ignored.cpp",
         "1931_waits_a_moment.java", "14503_turns_right.py"]


def after_edit(problem: str, source: Path, expected: str, *options: str) -> float:
    return run_once(Command([PURI, "judge", problem, source, *options, "--json"], expected,
                            before=lambda: edit(source), status=0 if expected == '"AC"' else 1))


def copy_of(original: Path, folder: Path) -> Path:
    folder.mkdir(parents=True)
    return Path(shutil.copy(original, folder / f"Main{original.suffix}"))


def model_solution_for(wrong_program: Path) -> Path:
    return ROOT / "course" / wrong_program.name.split("_")[0] / f"correct{wrong_program.suffix}"


def waits(folder: Path, wrong_program: Path) -> list[float]:
    problem = wrong_program.name.split("_")[0]
    right = copy_of(model_solution_for(wrong_program), folder / "right")
    wrong = copy_of(wrong_program, folder / "wrong")
    first = after_edit(problem, right, '"AC"', "--hunt", "0")
    first_hunt, next_hunt = (after_edit(problem, right, '"AC"') for _ in range(2))
    _, hint = (after_edit(problem, wrong, '"WA"') for _ in range(2))
    # With the usual time, a slow machine might end the search before its proof.
    to_fix = ["--reveal", "fix", "--search-time", "120"]
    fix = after_edit(problem, wrong, '"patch"', *to_fix)
    again = run_once(Command([PURI, "judge", problem, wrong, *to_fix, "--json"], '"patch"', status=1))
    return [first, first_hunt, next_hunt, hint, fix, again]


def build_what_all_share(folder: Path) -> None:
    """Precompiled headers and the like are built once for a machine, so other problems pay for them."""
    for name in ("14891_same_direction.cpp", "15662_jumps_over.java", "14891_turns_at_once.py"):
        wrong = copy_of(ROOT / "bench/wrong" / name, folder / name)
        after_edit(name.split("_")[0], wrong, '"WA"', "--reveal", "fix")
        right = copy_of(ROOT / f"course/1260/correct{wrong.suffix}", folder / name / "right")
        after_edit("1260", right, '"AC"')


def helping(folder: Path) -> None:
    build_what_all_share(folder / "shared")
    table("Problem", "Right, first, `--hunt 0`", "Right, first hunt", "Right, next hunt", "Wrong, to `hint`",
          "Wrong, to a fix", "A further step", "A unit")
    rows = []
    for name in WRONG:
        before = run_once(unit_in(folder))
        seconds = waits(folder / name, ROOT / "bench/wrong" / name)
        unit = min(before, run_once(unit_in(folder)))
        rows.append([each / unit for each in seconds])
        row(f"{name.split('_')[0]}, `{Path(name).suffix}`", *(f"{units:.2f}" for units in rows[-1]), ms(unit))
    row("The median", *(f"{statistics.median(column):.2f}" for column in zip(*rows)), "")

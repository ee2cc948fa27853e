"""Times the same work on one processor and on all of them."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from helping import WRONG, model_solution_for
from judging import edit
from places import PURI, ROOT
from tables import compare, table
from timing import Command


def on_one_and_on_all(work: str, words: Sequence[str | Path], sources: Sequence[Path], status: int) -> None:
    def command(*prefix: str) -> Command:
        return Command([*prefix, PURI, "judge", *words], before=lambda: edit(*sources), status=status)

    one = command("taskset", "-c", str(min(os.sched_getaffinity(0))))
    compare(work, command(), "one processor", one, rounds=3, as_speedup=True)


def scaling(folder: Path) -> None:
    table("Work", f"On {len(os.sched_getaffinity(0))} processors", "Baseline", "Ratio")
    for suffix in (".py", ".cpp", ".java"):
        source = Path(shutil.copy(ROOT / f"course/14503/correct{suffix}", folder / f"Main{suffix}"))
        on_one_and_on_all(f"A right program for 14503, `{suffix}`", ["14503", source, "--hunt", "0"], [source], 0)
    study = folder / "study"
    for name in WRONG:
        wrong = ROOT / "bench/wrong" / name
        for member, program in (("right", model_solution_for(wrong)), ("wrong", wrong)):
            (study / member).mkdir(parents=True, exist_ok=True)
            shutil.copy(program, study / member / (name.split("_")[0] + wrong.suffix))
    sources = sorted(study.glob("*/*"))
    on_one_and_on_all(f"A study folder of {len(sources)} programs", [study, "--hunt", "0"], sources, 1)

"""Times the first `scripts/run` in a copy of the checkout, with the packages that it needs in place."""

import resource
import shutil
import statistics
import subprocess
from pathlib import Path

from judging import unit_in
from places import ROOT
from tables import ratio_row, table
from timing import Command, run_once


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def building(folder: Path) -> None:
    copy = folder / "checkout"
    shutil.copytree(ROOT, copy, symlinks=True, ignore=shutil.ignore_patterns("build", ".git", "node_modules"))
    subprocess.run(["cp", "-a", ROOT / "node_modules", copy], check=True)
    units = [run_once(unit_in(folder)) for _ in range(3)]
    before = processor_seconds()
    waited = run_once(Command([copy / "scripts/run", "--version"]))
    used = processor_seconds() - before
    unit = statistics.median(units + [run_once(unit_in(folder)) for _ in range(3)])
    table("Work", "puri", "Baseline", "Ratio")
    ratio_row("The first `scripts/run`", waited, "a unit", unit)
    ratio_row("… in processor time", used, "a unit", unit)

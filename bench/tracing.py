"""Times the trace of a sample against a plain run, each on a source that has just been edited."""

import uuid
from pathlib import Path

from places import PURI, ROOT
from tables import compare, table
from timing import Command


def tracing(folder: Path) -> None:
    table("Work", "puri", "Baseline", "Ratio")
    for label, name, first_line in [("Python", "main.py", ""), ("C++", "main.cpp", "#include <bits/stdc++.h>\n"),
                                    ("Java", "Main.java", "")]:
        source, code = folder / name, (ROOT / "problems/gears/solutions" / name).read_text()

        def edit() -> None:
            source.write_text(f"{first_line}{code}{'#' if label == 'Python' else '//'} {uuid.uuid4()}\n")

        compare(f"The trace of a sample of 14891 as a page, {label}",
                Command([PURI, "trace", "14891", source, "--html", folder / "trace.html"], before=edit),
                "`puri run`", Command([PURI, "run", "14891", source], before=edit))

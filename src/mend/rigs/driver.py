"""Runs edited copies of a program on many cases, all in one process.

The files `program` and `variants` have the source and each variant's splices. src/mend/rig.cpp
writes the requests on stdin, and reads the replies.
"""

import atexit
import functools
import json
import os
import signal
import sys
import threading
import time
from types import CodeType, FrameType
from typing import Any, List, Optional, Set, Tuple

NAME = "<program>"


class OutOfTime(BaseException):
    pass


class Run:
    """What the handlers below know of the attempt in hand."""

    is_on = False
    failed = False
    lines: Set[int] = set()


def interrupt(_signal: int, _frame: Optional[FrameType]) -> None:
    if Run.is_on:
        Run.failed = True
        raise OutOfTime


def note_crash(_details: Any) -> None:
    Run.failed = True


def note_line(frame: FrameType, event: str, _argument: Any) -> Any:
    if frame.f_code.co_filename != NAME:
        return None
    if event == "line":
        Run.lines.add(frame.f_lineno)
    return note_line


@functools.lru_cache(maxsize=None)
def load(name: str) -> Any:
    with open(name, "rb") as file:
        return json.load(file) if name == "variants" else file.read()


@functools.lru_cache(maxsize=1)
def compiled(variant: int) -> CodeType:
    source = load("program")
    splices: List[Tuple[int, int, str]] = load("variants")[variant]
    for begin, end, text in reversed(sorted(splices, key=lambda splice: splice[:2])):
        source = source[:begin] + text.encode() + source[end:]
    code: CodeType = compile(source, NAME, "exec")
    return code


def reopen(descriptor: int, name: str, flags: int) -> None:
    opened = os.open(name, flags, 0o600)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def execute(variant: int, names: Any) -> None:
    try:
        exec(compiled(variant), names)
    except SystemExit as leaving:
        Run.failed = Run.failed or bool(leaving.code)
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()


def attempt(variant: int, case: str, seconds: float, wants_lines: bool) -> None:
    reopen(0, case, os.O_RDONLY)
    reopen(1, "output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    printer = open(1, "w", encoding="utf-8", closefd=False)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = printer
    setattr(sys, "__stdout__", printer)
    sys.setrecursionlimit(1004)  # as deep as a program may go without the frames of this file
    Run.failed, Run.lines = False, set()
    names = {"__name__": "__main__"}
    # The first timer raises an exception. The second ends the process, if the program is deaf to it.
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.004)
    signal.setitimer(signal.ITIMER_PROF, 2 * seconds + 0.1)
    try:
        Run.is_on = True
        if wants_lines:
            threading.settrace(note_line)
            sys.settrace(note_line)
        execute(variant, names)
        Run.is_on = False
    except BaseException:
        Run.is_on = False
        Run.failed = True
    sys.settrace(None)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.setitimer(signal.ITIMER_PROF, 0)
    # Its files must close now, and not in the middle of the next attempt.
    names.clear()
    try:
        printer.close()
    except (OSError, ValueError):
        Run.failed = True


def import_ahead() -> None:
    """Loads the program's modules, so that no attempt is charged for that."""
    for line in load("program").splitlines():
        if line.startswith((b"import ", b"from ")):
            try:
                exec(line.split(b";")[0], {})
            except Exception:
                continue


def main() -> None:
    requests: List[List[str]] = [line.split() for line in sys.stdin]
    replies = os.fdopen(os.dup(1), "wb")
    sys.stderr = open(os.devnull, "w")
    signal.signal(signal.SIGVTALRM, interrupt)
    threading.excepthook = note_crash
    import_ahead()
    for variant, case, most_us, most_bytes, wants_lines in requests:
        start = time.process_time()
        attempt(int(variant), case, int(most_us) / 1e6, wants_lines == "1")
        spent = int(1e6 * (time.process_time() - start))
        with open("output", "rb") as file:
            output = file.read(int(most_bytes))
        ended_well = not Run.failed and len(output) < int(most_bytes)
        head = " ".join(map(str, [int(ended_well), spent, len(output), *Run.lines]))
        replies.write(head.encode() + b"\n" + output)
        replies.flush()
    os._exit(0)


main()

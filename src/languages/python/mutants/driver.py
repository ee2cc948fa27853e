"""Runs edited copies of a program on many cases, all in one process.

The files `program` and `variants` have the source and each variant's splices. src/repair/mutant_runner.cpp
writes the requests on stdin, and reads the replies.
"""

import atexit
import builtins
import functools
import itertools
import json
import os
import signal
import sys
import threading
import time
from types import CodeType, FrameType
from typing import Any, List, Optional, Tuple

NAME = "<program>"
PIECE_BYTES = 1500


class OutOfTime(BaseException):
    pass


class Run:
    """What the handlers below know of the attempt in hand."""

    is_on = False
    failed = False
    deadline = 0.0
    runs: List[int] = []
    distances: List[int] = []


def interrupt(_signal: int, _frame: Optional[FrameType]) -> None:
    # The timer counts whole ticks, so it can come early on a busy machine.
    if Run.is_on and time.process_time() >= Run.deadline:
        Run.failed = True
        raise OutOfTime


def note_crash(_details: Any) -> None:
    Run.failed = True


def near(line: int, left: Any, right: Any) -> bool:
    if type(left) is int and type(right) is int:
        digits = (left - right).bit_length()
        Run.distances[line] |= 1 << (2 * (digits if digits < 15 else 15) + (left < right))
    return True


@functools.lru_cache(maxsize=None)
def load(name: str) -> Any:
    with open(name, "rb") as file:
        return json.load(file) if name == "variants" else file.read()


@functools.lru_cache(maxsize=None)
def piece_bounds() -> List[int]:
    """Where a long program may be cut, so that an edit need not have all of it compiled again."""
    source = load("program")
    bounds = [0]
    if len(source) > 4 * PIECE_BYTES and b"__future__" not in source:
        import ast

        starts = [0, *itertools.accumulate(map(len, source.splitlines(keepends=True)))]
        for statement in ast.parse(source).body:
            start = starts[statement.lineno - 1]
            is_whole = statement.col_offset == 0 and not getattr(statement, "decorator_list", None)
            if is_whole and start - bounds[-1] > PIECE_BYTES:
                bounds.append(start)
    return [*bounds, len(source)]


def compiled_from(begin: int, text: bytes) -> CodeType:
    code: CodeType = compile(b"\n" * load("program").count(b"\n", 0, begin) + text, NAME, "exec")
    return code


@functools.lru_cache(maxsize=None)
def unedited(piece: int) -> CodeType:
    begin, end = piece_bounds()[piece], piece_bounds()[piece + 1]
    return compiled_from(begin, load("program")[begin:end])


@functools.lru_cache(maxsize=1)
def compiled(variant: int) -> Optional[List[CodeType]]:
    bounds = piece_bounds()
    pieces = range(len(bounds) - 1)
    splices: List[Tuple[int, int, str]] = sorted(load("variants")[variant], key=lambda splice: splice[:2])
    try:
        if not splices:
            return [unedited(piece) for piece in pieces]
        edited = [piece for piece in pieces if bounds[piece] <= splices[-1][1] and splices[0][0] <= bounds[piece + 1]]
        start, stop = bounds[edited[0]], bounds[edited[-1] + 1]
        source = load("program")[start:stop]
        for begin, end, text in reversed(splices):
            source = source[:begin - start] + text.encode() + source[end - start:]
        before, after = pieces[:edited[0]], pieces[edited[-1] + 1:]
        return [*map(unedited, before), compiled_from(start, source), *map(unedited, after)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


@functools.lru_cache(maxsize=None)
def counting() -> List[CodeType]:
    """The program, with a count before each of its statements."""
    import ast

    def counted(statement: ast.stmt) -> List[ast.stmt]:
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if is_text or getattr(statement, "module", "") == "__future__":
            return [statement]
        return [*ast.parse(f"puri_runs[{statement.lineno}] += 1").body, statement]

    tree = ast.parse(load("program"))
    for node in list(ast.walk(tree)):
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                block[:] = [each for statement in block for each in counted(statement)]
    return [compile(tree, NAME, "exec")]


def open_as_input(name: str) -> None:
    opened = os.open(name, os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)


def execute(program: List[CodeType], names: Any) -> None:
    try:
        for piece in program:
            exec(piece, names)
    except SystemExit as leaving:
        Run.failed = Run.failed or bool(leaving.code)
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()


def attempt(program: Optional[List[CodeType]], case: str, printed: int, seconds: float) -> None:
    open_as_input(case)
    os.ftruncate(printed, 0)
    os.lseek(printed, 0, os.SEEK_SET)
    os.dup2(printed, 1)
    printer = open(1, "w", encoding="utf-8", closefd=False)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = printer
    setattr(sys, "__stdout__", printer)
    sys.setrecursionlimit(1004)  # as deep as a program may go without the frames of this file
    Run.failed = program is None
    lines = load("program").count(b"\n") + 2
    Run.runs, Run.distances = [0] * lines, [0] * lines
    vars(builtins).update(puri_runs=Run.runs, puri_near=near)
    Run.deadline = time.process_time() + seconds
    names = {"__name__": "__main__"}
    # The first timer raises an exception. The second ends the process, if the program is deaf to it.
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.004)
    signal.setitimer(signal.ITIMER_PROF, 2 * seconds + 0.1)
    # This ends a program that only waits. The machine may be busy, so it is generous.
    signal.setitimer(signal.ITIMER_REAL, 20 * seconds + 5)
    try:
        Run.is_on = True
        execute(program or [], names)
        Run.is_on = False
    except BaseException:
        Run.is_on = False
        Run.failed = True
    for timer in (signal.ITIMER_VIRTUAL, signal.ITIMER_PROF, signal.ITIMER_REAL):
        signal.setitimer(timer, 0)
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
    # It stays open, since ext4 sends a file to the disk when it is emptied and then closed.
    printed = os.open("output", os.O_RDWR | os.O_CREAT, 0o600)
    sys.stderr = open(os.devnull, "w")
    signal.signal(signal.SIGVTALRM, interrupt)
    threading.excepthook = note_crash
    import_ahead()
    for variant, case, most_us, most_bytes, wants_lines in requests:
        # Compiling is no part of the program's time.
        program = counting() if wants_lines == "1" else compiled(int(variant))
        start = time.process_time()
        attempt(program, case, printed, int(most_us) / 1e6)
        spent = int(1e6 * (time.process_time() - start))
        output = os.pread(printed, int(most_bytes), 0)
        ended_well = not Run.failed and len(output) < int(most_bytes)
        counts = [f"{line} {runs} {Run.distances[line]}" for line, runs in enumerate(Run.runs) if runs]
        head = " ".join(map(str, [int(ended_well), spent, len(output), *counts]))
        replies.write(head.encode() + b"\n" + output)
        replies.flush()
    os._exit(0)


main()

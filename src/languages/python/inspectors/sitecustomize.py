"""Python loads this before the program. PURI_MOST_DEPTH or PURI_SAMPLES chooses the inspection."""

import atexit
import builtins
import faulthandler
import os
import signal
import sys
from types import FrameType
from typing import Any

DATA_CHANNEL = 3
INTERVAL_SECONDS = 0.008
IS_PYPY = sys.implementation.name == "pypy"


def limit_depth(most: int) -> None:
    """Recursion that would use up the memory raises RecursionError, which has a line."""
    set_limit = sys.setrecursionlimit

    def set_lower_limit(depth: int) -> None:
        set_limit(min(depth, most))

    setattr(sys, "setrecursionlimit", set_lower_limit)
    # From 3.13 on, Python would take seconds to go through every frame.
    sys.tracebacklimit = 1000


def show_input_and_print() -> None:
    """A built-in function has no frame, so each gets one that a sample can see."""
    real_input, real_print = builtins.input, builtins.print

    def puri_input(prompt: object = "") -> str:
        line = real_input(prompt)
        if IS_PYPY:
            for _ in range(1):  # its compiled code takes a signal only at the end of a loop
                pass
        return line

    def puri_print(*values: object, **options: Any) -> None:
        real_print(*values, **options)

    setattr(builtins, "input", puri_input)
    setattr(builtins, "print", puri_print)


def send_stack(_signal: int, frame: "FrameType | None") -> None:
    """The two innermost frames, in the form that faulthandler gives them."""
    frames = [frame, frame and frame.f_back]
    lines = [f'  File "{at.f_code.co_filename}", line {at.f_lineno} in {at.f_code.co_name}\n' for at in frames if at]
    os.write(DATA_CHANNEL, "".join(["Stack\n", *lines]).encode())


def send_samples() -> None:
    show_input_and_print()
    # PyPy's faulthandler knows only the first line of each function. CPython runs a handler in
    # Python only at the next call or loop, which would blame the wrong line.
    if IS_PYPY:
        signal.signal(signal.SIGPROF, send_stack)
    else:
        faulthandler.register(signal.SIGPROF, DATA_CHANNEL, all_threads=False)
    signal.setitimer(signal.ITIMER_PROF, INTERVAL_SECONDS, INTERVAL_SECONDS)
    atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)


if "PURI_MOST_DEPTH" in os.environ:
    limit_depth(int(os.environ["PURI_MOST_DEPTH"]))
if "PURI_SAMPLES" in os.environ:
    send_samples()

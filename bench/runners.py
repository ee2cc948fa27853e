"""Runs a program over many cases, far faster than a new process for each would."""

import io
import mmap
import os
import resource
import signal
import struct
import subprocess
import sys
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import CodeType

from case_sets import Case

MEMORY_LIMIT = 512 << 20

# Gives the first case that the program fails, if any.
Runner = Callable[[list[Case]], Case | None]


def cpu_seconds(case: Case) -> float:
    # Far below the judge's limit on small inputs, or endless loops would take most of the run.
    return 0.03 + len(case.input) / 4000


def python_passes(code: CodeType, case: Case) -> bool:
    sys.stdin = io.StringIO(case.input)
    sys.stdout = output = io.StringIO()
    # The signal's default action ends the process, even inside one huge multiplication.
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds(case))
    exec(code, {"__name__": "__main__"})
    return output.getvalue().split() == case.answer.split()


def run_python(code: CodeType, cases: list[Case]) -> Case | None:
    # The count of passed cases is in shared memory, so that it outlives a child that is killed.
    with mmap.mmap(-1, 8) as progress:
        child = os.fork()
        if child == 0:
            try:
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
                for number, case in enumerate(cases, 1):
                    if not python_passes(code, case):
                        break
                    struct.pack_into("q", progress, 0, number)
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        passed: int = struct.unpack_from("q", progress)[0]
    return cases[passed] if passed < len(cases) else None


def run_c(program: Path, cases: list[Case]) -> Case | None:
    # Files in memory, because rewriting one on disk takes longer than running a case.
    with (
        open(os.memfd_create("input"), "wb", buffering=0) as given,
        open(os.memfd_create("output"), "rb+", buffering=0) as printed,
        subprocess.Popen([program], bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                         stderr=subprocess.DEVNULL, pass_fds=(given.fileno(), printed.fileno())) as server,
    ):
        assert server.stdin and server.stdout
        for case in cases:
            given.truncate(os.pwrite(given.fileno(), case.input.encode(), 0))
            given.seek(0)
            printed.truncate(0)
            printed.seek(0)
            server.stdin.write(struct.pack("3i", given.fileno(), printed.fileno(), int(cpu_seconds(case) * 1e6)))
            reply = server.stdout.read(1)
            if not reply:
                raise RuntimeError("the fork server ended early")
            printed.seek(0)
            if reply != b"\1" or printed.read().split() != case.answer.encode().split():
                return case
    return None


def build_python(source: str) -> Runner | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return partial(run_python, compile(source, "mutant", "exec"))
    except SyntaxError:
        return None


def build_c(source: str, folder: Path) -> Runner | None:
    server = folder / "fork_server.o"
    if not server.exists():
        subprocess.run(["gcc", "-O2", "-c", Path(__file__).with_name("fork_server.c"), "-o", server], check=True)
    # Binding at start saves each forked child from looking up scanf and printf again.
    command = ["gcc", "-O0", "-std=c11", "-pipe", "-Wl,-z,now", server.name, "-xc", "-", "-o", "program"]
    built = subprocess.run(command, cwd=folder, input=source.encode(), stderr=subprocess.DEVNULL)
    return partial(run_c, folder / "program") if built.returncode == 0 else None


def build(source: str, suffix: str, folder: Path) -> Runner | None:
    """None if the source does not compile. A runner lasts until the next build in its folder."""
    return build_python(source) if suffix == ".py" else build_c(source, folder)

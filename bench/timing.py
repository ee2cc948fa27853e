"""Times whole processes in turn, so that a change in the machine's speed hits them all alike."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Command:
    words: Sequence[str | Path]
    expected: str = ""
    """The output must be this, or hold it if it is in quotes. Empty for a baseline with no answer."""
    stdin: Path = Path(os.devnull)
    environment: dict[str, str] = field(default_factory=dict)
    before: Callable[[], object] = lambda: None
    status: int = 0


def run_once(command: Command) -> float:
    command.before()
    words = [str(word) for word in command.words]
    environment = {**os.environ, **command.environment}
    with command.stdin.open() as stdin, tempfile.TemporaryFile("w+") as stdout:
        streams = [(os.POSIX_SPAWN_DUP2, stdin.fileno(), 0), (os.POSIX_SPAWN_DUP2, stdout.fileno(), 1),
                   (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
        start = time.perf_counter()
        _, status = os.waitpid(os.posix_spawnp(words[0], words, environment, file_actions=streams), 0)
        seconds = time.perf_counter() - start
        stdout.seek(0)
        output = stdout.read().strip()
    right = command.expected in output if command.expected.startswith('"') else command.expected in ("", output)
    if os.waitstatus_to_exitcode(status) != command.status or not right:
        raise SystemExit(f"{' '.join(words)}: status {status}, printed {output[:200]!r}, not {command.expected!r}")
    return seconds


def medians(commands: Sequence[Command], rounds: int) -> list[float]:
    """Seconds for each command, after one round that warms the caches."""
    times = [[run_once(command) for command in commands] for _ in range(rounds + 1)][1:]
    return [statistics.median(column) for column in zip(*times)]


def peak_megabytes(words: Sequence[str | Path]) -> float:
    """Through GNU time, because a child of this large process would inherit its peak."""
    result = subprocess.run(["/usr/bin/time", "-f", "%M", *words], check=True, capture_output=True, text=True)
    return int(result.stderr.split()[-1]) / 1024

"""Calls solution() with the JSON array on stdin. src/program/calling.cpp reads what it prints."""

import json
import sys
from typing import Any, Callable

RESULT_MARK = "\x1epuri-result\x1e"


def plain(value: Any) -> Any:
    """What JSON has no form for: a NumPy value, or a collection such as a deque."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def call(solution: Callable[..., Any]) -> None:
    arguments = json.loads(sys.stdin.buffer.read())
    results = sys.stdout
    sys.stdout = sys.stderr
    text = json.dumps(solution(*arguments), separators=(",", ":"), default=plain)
    results.write(RESULT_MARK + text)
    results.flush()

"""Calls solution() with the JSON array on stdin. src/program/calling.cpp reads what it prints."""

import json
import sys
from typing import Any, Callable, List

RESULT_MARK = "\x1epuri-result\x1e"


def plain(value: Any) -> Any:
    """What JSON has no form for: a NumPy value, or a collection such as a deque."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def call(solution: Callable[..., Any], places: List[int]) -> None:
    """Each value goes to the parameter in its place."""
    values = json.loads(sys.stdin.buffer.read())
    arguments = [values[places.index(place)] for place in range(len(places))]
    results = sys.stdout
    sys.stdout = sys.stderr
    text = json.dumps(solution(*arguments), separators=(",", ":"), default=plain)
    results.write(RESULT_MARK + text)
    results.flush()

"""What src/languages/python/recording.cpp has found in the source."""

from __future__ import annotations


class Write:
    """A variable that a line may change, and the indexes that say where."""

    def __init__(self, word: str, indexes: list[str]) -> None:
        self.name = word.lstrip("+")
        self.is_at_end = word.startswith("+")
        self.indexes = indexes


class Plan:
    def __init__(self, text: str) -> None:
        self.last_line = 0
        self.names: set[str] = set()
        self.loops: set[int] = set()
        self.skipped: set[int] = set()
        # For each line of a statement that has several, the first of them.
        self.first_lines: dict[int, int] = {}
        self.writes: dict[int, list[Write]] = {}
        for row in text.split("\n")[:-1]:
            what, first, *rest = row.split("\t")
            if what == "name":
                self.names.add(first)
            elif what == "end":
                self.last_line = int(first)
            elif what == "span":
                self.first_lines.update(dict.fromkeys(range(int(first), int(rest[0]) + 1), int(first)))
            elif what == "write":
                self.writes.setdefault(int(first), []).append(Write(rest[0], rest[1:]))
            else:
                (self.loops if what == "loop" else self.skipped).add(int(first))

"""Spells Python's values, as src/trace/value.hpp reads them."""

from __future__ import annotations

from collections import deque
from itertools import chain, islice

TYPE_CHECKING = False  # importing typing would take longer than tracing a sample does
if TYPE_CHECKING:
    from typing import Any, Iterable

MOST_ITEMS = 200_000
MOST_LETTERS = 100_000
MOST_BITS = 14_000
DEEPEST = 24
LONG_RUN = 8
ESCAPES = {byte: f"%{byte:02X}" for byte in range(256) if not 32 < byte < 127 or byte == 37}
UNSHOWN = "~%E2%80%A6"
SEEN_ABOVE = "~%E2%86%A9"
PLAIN = (int, float, str, bytes, bool, type(None))
QUEUES = {"Queue": "q", "LifoQueue": "s", "PriorityQueue": "h"}


def escaped(text: str) -> str:
    return text.encode("utf-8", "replace").decode("latin-1").translate(ESCAPES)


def is_shown(value: object) -> bool:
    """Modules, functions, files and iterators are no part of the state that a learner follows."""
    kind = type(value)
    if isinstance(value, (*PLAIN, list, tuple, dict, set, frozenset, deque, bytearray, complex, range)):
        return True
    return kind.__module__ in ("__main__", "fractions", "decimal", "array", "queue") or (
        kind.__module__ == "numpy" and hasattr(kind, "tolist"))


def spell_plain(value: Any) -> str:
    if value is None:
        return "NNone"
    if isinstance(value, bool):
        return "!true" if value else "!false"
    if isinstance(value, int):
        bits = int.bit_length(value)
        return int.__repr__(value) if bits < MOST_BITS else f"~{'-' * (value < 0)}2^{bits - 1}%E2%80%A6"
    if isinstance(value, float):
        return ("" if value - value == 0 else "~") + float.__repr__(value)
    text = value[:MOST_LETTERS + 1]
    text = text if isinstance(text, str) else text.decode("utf-8", "replace")
    return '"' + escaped(text if len(text) <= MOST_LETTERS else text[:-1] + "…")


def is_run(items: list[Any], item: Any) -> bool:
    """To be quick, it takes False for 0 in the midst of a run, as Python itself does."""
    return items[0] is item and items.count(item) == len(items)


class Speller:
    def __init__(self) -> None:
        self.items_left = MOST_ITEMS
        # About how many bytes of text the work was worth, beyond the text itself.
        self.extra_cost = 0
        self.above: set[int] = set()
        self.objects: set[int] = set()

    def spell(self, value: Any) -> str:
        self.items_left -= 1
        if isinstance(value, PLAIN):
            return spell_plain(value)
        if id(value) in self.above or id(value) in self.objects:
            return SEEN_ABOVE
        if len(self.above) == DEEPEST or not is_shown(value):
            return UNSHOWN
        self.above.add(id(value))
        text = self.spell_compound(value)
        self.above.remove(id(value))
        return text

    def spell_compound(self, value: Any) -> str:
        kind = type(value)
        if isinstance(value, list):
            return self.row("l", value)
        if isinstance(value, tuple):
            fields = getattr(kind, "_fields", None)
            return self.record(kind, zip(fields, value)) if fields else self.items("t", value, len(value))
        if isinstance(value, dict):
            return self.items("m", chain.from_iterable(dict.items(value)), 2 * len(value), 2)
        if isinstance(value, deque):
            return self.items("d", value, len(value))
        if isinstance(value, (set, frozenset)):
            kinds = set(map(type, value))
            in_order = sorted(value) if kinds in ({int}, {str}) else value
            return self.items("e", in_order, len(value))
        if kind.__module__ == "queue" and kind.__name__ in QUEUES:
            return self.items(QUEUES[kind.__name__], value.queue, len(value.queue))
        if kind.__module__ == "__main__":
            self.objects.add(id(value))
            slots = [(name, getattr(value, name, None)) for name in getattr(kind, "__slots__", ())]
            return self.record(kind, slots or getattr(value, "__dict__", {}).items())
        if isinstance(value, bytearray) or kind.__module__ == "array":
            return self.row("l", list(value))
        if kind.__module__ == "numpy":
            self.extra_cost += value.size
            return self.spell(value.tolist())
        return "~" + escaped(str(value))

    def record(self, kind: type, fields: Iterable[tuple[str, Any]]) -> str:
        shown = [f'"{escaped(name)} {self.spell(value)}' for name, value in fields if is_shown(value)]
        return " ".join(["[r" + escaped(kind.__name__), *shown, "]"])

    def items(self, sign: str, items: Iterable[Any], count: int, unit: int = 1, length: int = 0) -> str:
        taken = list(islice(items, max(self.items_left, 0) // unit * unit))
        if set(map(type, taken)) == {int} and -2**64 < min(taken) and max(taken) < 2**64:
            self.items_left -= len(taken)
            words = list(map(str, taken))
        else:
            words = []
            for item in taken:
                if self.items_left <= 0 and len(words) % unit == 0:
                    break
                words.append(self.spell(item))
        if len(words) < count:
            words.append(f"+{max(length, count) - len(words)}")
        elif length > count:
            words.append(f"*{length}")
        return " ".join(["[" + sign, *words, "]"])

    def row(self, sign: str, items: list[Any]) -> str:
        """A long run of one plain value at the end is spelt once."""
        kept = length = len(items)
        if length >= 2 * LONG_RUN and isinstance(items[-1], PLAIN) and items[-1] is items[-LONG_RUN]:
            stride = length
            while stride > 0:
                if stride <= kept and is_run(items[kept - stride:kept], items[-1]):
                    kept -= stride
                else:
                    stride //= 4
            self.extra_cost += length // 16
            kept = min(kept + 1, length)
        return self.items(sign, islice(items, kept), kept, length=length)

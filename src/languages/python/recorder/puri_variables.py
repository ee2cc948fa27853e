"""The variables of a Python program, and what puri has heard of them."""

from __future__ import annotations

import marshal

from puri_plan import Write
from puri_spelling import MOST_ITEMS, PLAIN, Speller, is_shown

TYPE_CHECKING = False  # importing typing would take longer than tracing a sample does
if TYPE_CHECKING:
    from typing import Any, Iterable

# A variable that costs more than this to look at gets so much attention for each step.
CHEAP = 100


class Cell:
    """One value, which several names may share."""

    def __init__(self, number: int, value: Any) -> None:
        self.number = number
        self.value = value
        self.names = 0
        self.sent = ""
        self.packed: bytes | None = None
        self.has_parts_sent = False
        self.cost = 0
        self.idle = 0


class Binding:
    def __init__(self, slot: int) -> None:
        self.slot = slot
        self.value: Any = self
        self.cell: Cell | None = None
        self.can_change = False


def packed(value: Any) -> bytes | None:
    """The quickest way to tell that built-in values are as they were."""
    try:
        return marshal.dumps(value, 2) if type(value) in (list, dict, set, tuple) else None
    except ValueError:
        return None


def shared_start(a: str, b: str) -> int:
    low, high = 0, min(len(a), len(b))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if a[low:middle] == b[low:middle] else (low, middle - 1)
    return low


class Variables:
    def __init__(self, events: list[str], names: set[str]) -> None:
        self.events = events
        self.names = names
        self.by_identity: dict[int, Cell] = {}
        self.free_numbers: list[int] = []
        self.cell_count = 0
        # What may be spent on large variables: on any of them, and on those that a line names.
        self.spare_effort = 4_000_000
        self.named_effort = 20_000_000

    def send_whole(self, cell: Cell, event: str) -> None:
        # Packing a table of millions would cost more than it saves.
        bytes_now = packed(cell.value) if cell.cost < 100 * CHEAP and event != "N" else None
        cell.idle = 0
        if bytes_now is not None and bytes_now == cell.packed and not cell.has_parts_sent:
            return
        speller = Speller()
        text, old = speller.spell(cell.value), cell.sent
        cell.cost = (len(text) + speller.extra_cost) // (8 if isinstance(cell.value, str) else 1)
        if event == "N":
            self.events.append(f"N {cell.number} {text}\n")
        elif text != old or cell.has_parts_sent:
            front = shared_start(old, text) if len(text) > 24 else 0
            back = shared_start(old[front:][::-1], text[front:][::-1]) if len(text) > 24 else 0
            self.events.append(f"{event} {cell.number} {front} {back} {text[front:len(text) - back]}\n")
        cell.sent, cell.packed, cell.has_parts_sent = text, bytes_now, False

    def send_part(self, cell: Cell, indexes: list[int], is_at_end: bool) -> bool:
        """Returns False if only a look at the whole variable will do."""
        part, path = cell.value, []
        for index in [-1] if is_at_end else indexes:
            if type(part) is not list or not -len(part) <= index < len(part):
                break
            path.append(index % len(part))
            part = part[index]
        if not path or max(path) + 1 >= MOST_ITEMS:
            return False
        text = Speller().spell(part)
        if len(text) > CHEAP:
            self.named_effort -= len(text)
            if self.named_effort < 0:
                return False
        head = f"E {cell.number} {path[0] + 1}" if is_at_end else f"P {cell.number} {len(path)}"
        self.events.append(" ".join([head, *map(str, [] if is_at_end else path), text + "\n"]))
        cell.has_parts_sent = True
        return True

    def look_at_large(self, name: str, cell: Cell, writes: list[tuple[Write, list[int]]]) -> None:
        self.spare_effort -= cell.cost
        if self.spare_effort > 0:
            return self.send_whole(cell, "W")
        if not all([self.send_part(cell, indexes, it.is_at_end) for it, indexes in writes if it.name == name]):
            self.named_effort -= cell.cost
            if self.named_effort > 0:
                return self.send_whole(cell, "W")
        cell.idle += 1
        if cell.idle * CHEAP >= 4 * cell.cost:
            self.send_whole(cell, "w")

    def release(self, bindings: Iterable[Binding]) -> None:
        for binding in bindings:
            cell, binding.cell = binding.cell, None
            if cell is None:
                continue
            cell.names -= 1
            if cell.names == 0:
                self.by_identity.pop(id(cell.value), None)
                self.free_numbers.append(cell.number)

    def new_cell(self, value: Any) -> Cell:
        if not self.free_numbers:
            self.cell_count += 1
            self.free_numbers.append(self.cell_count)
        cell = Cell(self.free_numbers.pop(), value)
        self.send_whole(cell, "N")
        return cell

    def rebind(self, depth: int, name: str, binding: Binding, value: Any) -> None:
        cell = binding.cell
        # Most steps only give one small integer for another.
        if cell is not None and type(value) is int and type(cell.value) is int and abs(value) < 2**64:
            binding.value = cell.value = value
            cell.sent = str(value)
            return self.events.append(f"W {cell.number} 0 0 {cell.sent}\n")
        shared = self.by_identity.get(id(value))
        is_wanted = name in self.names and not name.startswith("__") and is_shown(value)
        binding.value = value
        binding.can_change = is_wanted and not isinstance(value, PLAIN)
        if is_wanted and shared is None and cell is not None and cell.names == 1:
            # With the same cell, only the difference is sent.
            self.by_identity.pop(id(cell.value), None)
            cell.value = value
            self.send_whole(cell, "W")
        elif is_wanted or cell is not None:
            cell = (shared or self.new_cell(value)) if is_wanted else None
            if cell is not None:
                cell.names += 1
            self.release([binding])
            binding.cell = cell
            self.events.append(f"V {depth} {binding.slot} {cell.number if cell else 0} {name}\n")
        if cell is not None and binding.can_change:
            self.by_identity[id(value)] = cell

    def send_changes(self, depth: int, bindings: dict[str, Binding], values: dict[str, Any],
                     writes: list[tuple[Write, list[int]]] | None) -> None:
        """With None for the writes, it looks at the whole of everything."""
        for name, value in list(values.items()):
            binding = bindings.get(name) or bindings.setdefault(name, Binding(len(bindings)))
            if binding.value is not value:
                self.rebind(depth, name, binding, value)
            elif binding.can_change and binding.cell is not None:
                if binding.cell.cost <= CHEAP or writes is None:
                    self.send_whole(binding.cell, "W")
                else:
                    self.look_at_large(name, binding.cell, writes)
        if len(bindings) > len(values):
            for name, binding in bindings.items():
                if name not in values:
                    self.rebind(depth, name, binding, binding)

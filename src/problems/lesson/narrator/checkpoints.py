"""Runs solution.py on each input of request.json, and writes its checkpoints to the data channel, as JSON."""

import json
import os
import sys
from types import CodeType
from typing import Any

from captions import Fault, Table, filled, holds, require_keys, value_of, with_let
from marks import marked_solution, require_tags, run, variables


class Enough(BaseException):
    """No more of the run is needed."""


def tags_of(phase: Table) -> list[str]:
    after = phase["after"]
    return after if isinstance(after, list) else [after]


def check(declared: Table, tags: set[str]) -> None:
    require_keys(declared, "`checkpoints`", "start phases parts", "settles any_order")
    for phase in declared["phases"]:
        require_keys(phase, "a phase", "after", "when en ko")
    for part in declared["parts"]:
        require_keys(part, "a part", "value", "first en ko")
    require_tags({declared["start"], *(tag for phase in declared["phases"] for tag in tags_of(phase))}, tags)


def mark_of(value: object) -> object:
    if isinstance(value, int) and abs(value) < 2**62:
        return int(value)
    return "" if value is None else str(value)


def board_of(value: Any) -> tuple[str, list[list[object]]]:
    """Its shape, and its rows."""
    if not isinstance(value, list):
        return "value", [[mark_of(value)]]
    if value and all(isinstance(row, list) for row in value):
        return "table", [list(map(mark_of, row)) for row in value]
    return "list", [list(map(mark_of, value))]


class Follower:
    """Gathers the checkpoints of one run."""

    def __init__(self, captions: Table, request: Table) -> None:
        self.declared = captions["checkpoints"]
        self.defaults = with_let({"let": captions.get("defaults", "")}, {})
        self.request = request
        self.turns = [0] * len(self.declared["phases"])
        self.tags = {self.declared["start"], *(tag for phase in self.declared["phases"] for tag in tags_of(phase))}
        self.told: Table = {"parts": [], "all": [], "is_cut": False,
                            **{key: bool(self.declared.get(key)) for key in ("settles", "any_order")}}

    def visit(self, moment: tuple[str, bool]) -> None:
        tag, is_before = moment
        if is_before or tag not in self.tags:
            return
        names = {**self.defaults, **variables(sys._getframe(1))}
        if not self.told["all"]:
            if tag == self.declared["start"]:
                self.add(0, 0, "", names)
            return
        for number, phase in enumerate(self.declared["phases"]):
            if tag in tags_of(phase) and holds(phase, names):
                self.turns[number] += 1
                self.add(number, self.turns[number], phase, names)

    def add(self, phase: int, turn: int, title: object, names: Table) -> None:
        if len(self.told["all"]) >= self.request["most_checkpoints"]:
            self.told["is_cut"] = True
            raise Enough()
        names["TURN"] = turn
        parts = self.declared["parts"]
        shapes, boards = zip(*(board_of(value_of(part["value"], names)) for part in parts))
        if sum(len(row) for board in boards for row in board) > self.request["most_cells"]:
            self.tags.clear()
            self.told["all"] = []
            raise Enough()
        if turn == 0:
            self.told["parts"] = [{"name": filled(part, names), "shape": shape, "first": part.get("first", 1)}
                                  for part, shape in zip(parts, shapes)]
        self.told["all"].append({"phase": phase, "turn": turn, "title": filled(title, names), "boards": boards})


def follow(solution: CodeType, follower: Follower, file_name: str) -> Table:
    with open(file_name, "rb") as file:
        os.dup2(file.fileno(), 0)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    try:
        run(solution, follower.visit)
    except Enough:
        pass
    return follower.told


def main() -> None:
    with open("captions.json", encoding="utf-8") as file:
        captions = json.load(file)
    with open("request.json", encoding="utf-8") as file:
        request = json.load(file)
    solution, tags = marked_solution()
    check(captions["checkpoints"], tags)
    runs = [follow(solution, Follower(captions, request), name) for name in request["inputs"]]
    with open(3, "w", encoding="utf-8") as channel:
        channel.write(json.dumps(runs, ensure_ascii=False, separators=(",", ":")))


try:
    main()
except Fault as fault:
    sys.exit(str(fault))

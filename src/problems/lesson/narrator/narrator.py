"""Runs solution.py, and writes the steps that captions.json asks for to the data channel, as JSON."""

import json
import sys
from typing import Optional

from calls import CallTree
from captions import Fault, Table, filled, holds, plain, require_keys, value_of, with_let
from figures import check_figure, drawn
from marks import marked_solution, require_tags, run, variables

# Past either of these, only the steps that close the explanation are told.
MOST_STEPS = 300
MOST_VISITS = 30_000
MOST_CLOSING_STEPS = 10


def check(captions: Table, tags: set[str]) -> None:
    require_keys(captions, "the file", "steps", "defaults legend figures quizzes checkpoints")
    for figure in captions.get("figures", []):
        check_figure(figure)
    for step in captions["steps"]:
        require_keys(step, "a step", "before" if "before" in step else "after", "kind when let en ko fields closing")
    for quiz in captions.get("quizzes", []):
        require_keys(quiz, "a quiz", "kinds right " + ("choices" if "choices" in quiz else "wrong"), "when en ko")
    require_tags({step.get("before", step.get("after")) for step in captions["steps"]}, tags)


def asked(quiz: Table, names: Table) -> Optional[Table]:
    right = value_of(quiz["right"], names)
    if "choices" in quiz:
        choices, place = [filled(choice, names) for choice in quiz["choices"]], int(right)
    else:
        values = sorted({right, *value_of(quiz["wrong"], names)})
        choices, place = [plain(value) for value in values], values.index(right)
    return {"question": filled(quiz, names), "choices": choices, "right": place} if len(choices) > 1 else None


def copy_of(fields: Table) -> object:
    """puri would round a number that needs more than 64 bits, so such a number goes as its digits."""
    return json.loads(json.dumps(fields), parse_int=lambda word: int(word) if abs(int(word)) < 2**63 else word)


class Narrator:
    def __init__(self, captions: Table) -> None:
        self.captions = captions
        self.defaults = with_let({"let": captions.get("defaults", "")}, {})
        self.waiting: dict[tuple[str, bool], list[Table]] = {}
        for step in captions["steps"]:
            self.waiting.setdefault((step.get("before", step.get("after")), "before" in step), []).append(step)
        self.trees = {figure["calls"]: CallTree(figure["calls"], figure["label"])
                      for figure in captions.get("figures", []) if "calls" in figure}
        self.told: list[Table] = []
        self.visits = 0
        self.cut_after: Optional[int] = None

    def visit(self, moment: tuple[str, bool]) -> None:
        """Tells the first of the moment's steps whose condition holds."""
        if moment not in self.waiting:
            return
        self.visits += 1
        if self.cut_after is None and (len(self.told) >= MOST_STEPS or self.visits > MOST_VISITS):
            if not all(step.get("closing") for step in self.waiting[moment]):
                self.cut()
        if self.cut_after is not None and len(self.told) >= self.cut_after + MOST_CLOSING_STEPS:
            self.waiting = {}
        for tree in self.trees.values():
            tree.follow(sys._getframe(1))
        names = {**self.defaults, **variables(sys._getframe(1))}
        for step in self.waiting.get(moment, []):
            if holds(step, names):
                names["KIND"] = step.get("kind", moment[0])
                self.told.append(self.tell(step, moment[0], with_let(step, names)))
                return

    def cut(self) -> None:
        self.cut_after = len(self.told)
        closing = {moment: [step for step in steps if step.get("closing")] for moment, steps in self.waiting.items()}
        self.waiting = {moment: steps for moment, steps in closing.items() if steps}

    def tell(self, step: Table, tag: str, names: Table) -> Table:
        kind = names["KIND"]
        quizzes = (quiz for quiz in self.captions.get("quizzes", []) if kind in quiz["kinds"] and holds(quiz, names))
        # A question is asked of the step before, which must be there to see.
        quiz = next(quizzes, None) if self.told and self.cut_after is None else None
        return {
            "kind": kind,
            "tag": tag,
            "text": filled(step, names),
            "legend": filled(self.captions.get("legend", ""), names),
            # A copy, since the solution may go on to change a list.
            "fields": copy_of(value_of(f"dict({step.get('fields', '')})", names)),
            "figures": [drawn(figure, names, self.trees)
                        for figure in self.captions.get("figures", []) if holds(figure, names)],
            "quiz": quiz and asked(quiz, names),
        }


def main() -> None:
    with open("captions.json", encoding="utf-8") as file:
        captions = json.load(file)
    solution, tags = marked_solution()
    check(captions, tags)
    narrator = Narrator(captions)
    run(solution, narrator.visit)
    with open(3, "w", encoding="utf-8") as channel:
        channel.write(json.dumps({"steps": narrator.told, "cut_after": narrator.cut_after}, ensure_ascii=False))


try:
    main()
except Fault as fault:
    sys.exit(str(fault))

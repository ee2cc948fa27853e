"""The calls of one of a solution's functions, as far as the narrator has seen them under way."""

from types import FrameType
from typing import Optional

from captions import spelling, value_of
from marks import variables


class Call:
    def __init__(self, frame: FrameType, label: str, caller: Optional["Call"]) -> None:
        self.frame = frame
        self.label = label
        self.caller = caller


class CallTree:
    def __init__(self, function: str, label: str) -> None:
        self.function = function
        self.label = label
        # In the order in which they began, and those that are under way from the outermost in.
        self.calls: list[Call] = []
        self.open: list[Call] = []

    def current(self) -> Optional[Call]:
        return self.open[-1] if self.open else None

    def follow(self, innermost: Optional[FrameType]) -> None:
        frames: list[FrameType] = []
        while innermost is not None:
            if innermost.f_code.co_name == self.function:
                frames.append(innermost)
            innermost = innermost.f_back
        frames.reverse()
        self.open = [call for call, frame in zip(self.open, frames) if call.frame is frame]
        for frame in frames[len(self.open):]:
            self.open.append(Call(frame, spelling(value_of(self.label, variables(frame))), self.current()))
            self.calls.append(self.open[-1])

    def latest(self, most: int) -> list[Call]:
        """As many as there is room for, each with all its callers."""
        kept: set[Call] = set()
        for call in reversed(self.calls):
            way: list[Call] = []
            step: Optional[Call] = call
            while step is not None and step not in kept:
                way.append(step)
                step = step.caller
            if kept and len(kept) + len(way) > most:
                break
            kept.update(way)
        return [call for call in self.calls if call in kept]

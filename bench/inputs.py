"""Large inputs for the speed benchmark, each with an answer that puri had no part in."""

import decimal
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Input:
    problem: str
    path: Path
    answer: str


def matrix(path: Path, rows: int, columns: int, line_end: str = "\n") -> Input:
    """B is A with a random set of windows flipped. That set is the only solution."""
    choices = random.Random(1)
    a = [choices.getrandbits(columns) for _ in range(rows)]
    flips = [0, 0] + [choices.getrandbits(columns - 2) for _ in range(rows - 2)] + [0, 0]
    with path.open("w", newline=line_end) as file:
        file.write(f"{rows} {columns}\n")
        file.writelines(f"{row:0{columns}b}\n" for row in a)
        for i, row in enumerate(a):
            starts = flips[i] ^ flips[i + 1] ^ flips[i + 2]
            file.write(f"{row ^ starts ^ starts << 1 ^ starts << 2:0{columns}b}\n")
    return Input("1080", path, str(sum(bin(row).count("1") for row in flips)))


def gears(path: Path, simulate: Path, count: int, moves: int, line_end: str = "\n") -> Input:
    """Four gears make an input of 14891. The answer is the baseline simulation's."""
    choices = random.Random(1)
    problem = "14891" if count == 4 else "15662"
    lines = [f"{gear} {direction}\n" for gear in range(1, count + 1) for direction in (1, -1)]
    with path.open("w", newline=line_end) as file:
        file.write("" if count == 4 else f"{count}\n")
        file.writelines(f"{choices.getrandbits(8):08b}\n" for _ in range(count))
        file.write(f"{moves}\n")
        for done in range(0, moves, 10**6):
            file.write("".join(choices.choices(lines, k=min(10**6, moves - done))))
    answer = subprocess.run([simulate, problem, path], check=True, capture_output=True, text=True).stdout
    return Input(problem, path, answer.strip())


def meshed_gears(path: Path, count: int) -> Input:
    """As many moves as gears, each of which turns them all. Every second gear is all south."""
    choices = random.Random(1)
    teeth = "00000000\n11111111\n" * (count // 2)
    moves = "".join(f"{choices.randint(1, count)} {choices.choice((1, -1))}\n" for _ in range(count))
    path.write_text(f"{count}\n{teeth}{count}\n{moves}")
    return Input("15662", path, str(count // 2))


def moo(path: Path, digits: int) -> Input:
    """The second letter of a middle: an o, so that no search can stop early."""
    level = int((digits - 0.5) * 3.321928094887362) - 3
    with decimal.localcontext(decimal.Context(prec=digits + 1, Emax=decimal.MAX_EMAX)):
        path.write_text(f"{decimal.Decimal(2) ** (level + 3) - level - 3:f}\n")
    return Input("5904", path, "o")

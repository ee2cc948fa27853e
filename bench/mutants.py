"""Makes the mutants of a Python or C program: copies that differ from it by one small edit."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Comments and strings are tokens too, so that nothing inside them is edited.
TOKEN = re.compile(r""""[^"]*"|'[^']*'|#.*|long long|\w+|->|<<|>>|&&|\|\||\+\+|--|\*\*|//|[-+*^|&<>=!]=|\S""")

COMMON_SWAPS = {
    "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!=", "<=", ">="], "!=": ["==", "<", ">"],
    "+": ["-"], "-": ["+"], "*": ["+"], "%": ["&"], "+=": ["-=", "="], "-=": ["+="],
    "<<": [">>"], ">>": ["<<"], "&": ["|"], "|": ["&"], "^": ["|"], "^=": ["|=", "="], "|=": ["="],
    "break": ["continue"], "continue": ["break"], "while": ["if"],
}
SWAPS = {
    ".py": COMMON_SWAPS | {
        "and": ["or"], "or": ["and"], "//": ["%"], "**": ["*"], "~": [""], "min": ["max"], "max": ["min"],
        "all": ["any"],
    },
    ".c": COMMON_SWAPS | {
        "&&": ["||"], "||": ["&&"], "++": ["--"], "--": ["++"], "long long": ["int"], "int": ["short", "char"],
    },
}


class Mutant(NamedTuple):
    line: int
    before: str
    after: str
    source: str


def replacements(token: str, suffix: str) -> list[str]:
    if token.isdigit():
        value = int(token)
        # A large bound usually has slack, which a step of one never uses up.
        return [str(value + 1), str(value - 1)] + ([str(value // 2)] if value >= 10 else [])
    if re.fullmatch(r"\d+LL", token):
        return [token.removesuffix("LL")]
    return SWAPS[suffix].get(token, [])


def edits(line: str, suffix: str) -> Iterator[str]:
    code = line.strip()
    if not code or code.startswith(("#", "//", "import ", "from ", "int main")):
        return
    for token in TOKEN.finditer(line):
        for replacement in replacements(token[0], suffix):
            yield line[:token.start()] + replacement + line[token.end():]
    if suffix == ".c" and code.endswith(";"):
        yield ""
    if suffix == ".py" and not code.endswith(":"):
        yield line[:line.index(code)] + "pass"


def mutants(source: str, suffix: str) -> Iterator[Mutant]:
    """Some of these do not compile, and some behave exactly as the program does."""
    lines = source.split("\n")
    for index, line in enumerate(lines):
        for edited in edits(line, suffix):
            text = "\n".join([*lines[:index], edited, *lines[index + 1:]])
            yield Mutant(index + 1, line.strip(), edited.strip(), text)

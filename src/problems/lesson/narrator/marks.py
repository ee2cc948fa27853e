"""Makes a solution report when each of its tagged parts begins and ends."""

import ast
import re
from types import CodeType, FrameType
from typing import Callable, Optional

from captions import Fault, Table

SOLUTION = "solution.py"
TAG = re.compile(r"\s*# \[([^\]]+)\]")
# The solution finds the function that it reports to under this name.
HOOK = "__puri_tell__"


def report(tag: str, is_before: bool, at: ast.stmt) -> ast.stmt:
    call = ast.Call(ast.Name(HOOK, ast.Load()), [ast.Constant((tag, is_before))], [])
    return ast.copy_location(ast.Expr(call), at)


def tag_above(statement: ast.stmt, lines: list[str]) -> str:
    """The tag in the comments that stand directly above a statement, or an empty string."""
    for line in reversed(lines[:statement.lineno - 1]):
        if not line.lstrip().startswith("#"):
            break
        if found := TAG.match(line):
            return found[1]
    return ""


def marked_block(block: list[ast.stmt], lines: list[str]) -> list[ast.stmt]:
    """A part is the statement under a tag, and those after it up to a blank line or another tag."""
    result: list[ast.stmt] = []
    part = result
    end = 0
    for statement in block:
        if tag := tag_above(statement, lines):
            part = []
            # With `finally`, a part that returns or breaks has an end too.
            ending = ast.Try(part, [], [], [report(tag, False, statement)])
            result += [report(tag, True, statement), ast.copy_location(ending, statement)]
        elif not all(line.strip() for line in lines[end:statement.lineno]):
            part = result
        part.append(statement)
        end = statement.end_lineno or statement.lineno
    return result


def marked(source: str, name: str) -> tuple[ast.Module, set[str]]:
    """The solution with its reports, and the tags that it has."""
    tree = ast.parse(source, name)
    lines = source.split("\n")
    for node in list(ast.walk(tree)):
        for field in ("body", "orelse"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                setattr(node, field, marked_block(block, lines))
    return ast.fix_missing_locations(tree), {found[1] for found in map(TAG.match, lines) if found}


def marked_solution() -> tuple[CodeType, set[str]]:
    with open(SOLUTION, encoding="utf-8") as file:
        tree, tags = marked(file.read(), SOLUTION)
    return compile(tree, SOLUTION, "exec"), tags


def require_tags(wanted: set[str], tags: set[str]) -> None:
    for tag in wanted - tags:
        raise Fault(f"the solution has no comment that starts with [{tag}]")


def run(solution: CodeType, visit: Callable[[tuple[str, bool]], None]) -> None:
    """`visit` gets each tag, and whether its part is about to begin."""
    try:
        exec(solution, {"__name__": "__main__", HOOK: visit})
    except SystemExit as end:
        if end.code:
            raise


def variables(frame: Optional[FrameType]) -> Table:
    """Those of all the solution's calls, where an inner one hides an outer one's of the same name."""
    if frame is None or frame.f_code.co_filename != SOLUTION:
        return {}
    return {**variables(frame.f_back), **frame.f_locals}

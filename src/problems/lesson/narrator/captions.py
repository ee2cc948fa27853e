"""Fills in a caption with the values that a solution has at one moment."""

import re
from functools import lru_cache
from types import CodeType
from typing import Any

Table = dict[str, Any]

# {expression}, or {expression:one/other} with a word that must agree with its value.
PLACEHOLDER = re.compile(r"\{([^{}]+?)(?::([^\W\d][\w -]*/[^\W\d][\w -]*))?\}")


class Fault(Exception):
    """Something is wrong with the captions, and the message says what."""


def require_keys(table: Any, place: str, required: str, optional: str = "") -> None:
    if not isinstance(table, dict):
        raise Fault(f"{place} must be a table")
    keys = required.split() + optional.split()
    for key in table:
        if key not in keys:
            raise Fault(f"{place} cannot have `{key}`. Its keys are {', '.join(keys)}")
    for key in required.split():
        if key not in table:
            raise Fault(f"{place} needs `{key}`")


@lru_cache(maxsize=None)
def compiled(source: str, mode: str) -> CodeType:
    code: CodeType = compile(source.strip(), "<caption>", mode)
    return code


def value_of(source: object, names: Table, mode: str = "eval") -> Any:
    try:
        return eval(compiled(str(source), mode), names)
    except Exception as error:
        raise Fault(f"`{' '.join(str(source).split())[:100]}`: {type(error).__name__}: {error}") from None


def with_let(table: Table, names: Table) -> Table:
    """The names, with those that the table's `let` adds."""
    more = dict(names)
    value_of(table.get("let", ""), more, "exec")
    return more


def holds(table: Table, names: Table) -> bool:
    return bool(value_of(table.get("when", True), names))


def spelling(value: object) -> str:
    """As a reader would write it. A long list or string loses its middle."""
    if isinstance(value, list):
        return ", ".join(map(spelling, value if len(value) <= 12 else [*value[:8], "…", *value[-3:]]))
    if value == float("inf"):
        return "∞"
    text = str(value)
    return text if len(text) <= 160 else text[:100] + " … " + text[-40:]


def plain(value: object) -> Table:
    """A text that is the same in both languages, in the form that `filled` returns."""
    return {locale: [[spelling(value), ""]] for locale in ("en", "ko")}


def filled(text: Any, names: Table) -> Table:
    """For each language, pieces of text, each with the words of which one must follow it."""
    both = text if isinstance(text, dict) else {"en": text}
    result: Table = {}
    for locale, other in (("en", "ko"), ("ko", "en")):
        parts = PLACEHOLDER.split(str(both.get(locale, both.get(other, ""))).strip().replace("\n", " "))
        result[locale] = [[parts[0], ""]]
        for source, choices, rest in zip(parts[1::3], parts[2::3], parts[3::3]):
            result[locale] += [[spelling(value_of(source, names)), choices or ""], [rest, ""]]
    return result

"""Prints Markdown tables of times, and marks each target that was missed."""

from timing import Command, medians


def table(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|{' --- |' * len(titles)}", flush=True)


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.{2 if seconds < 0.01 else 0}f} ms"


def ratio_row(work: str, own: float, name: str, base: float, target: float) -> None:
    """A target above 0 is the most that puri may take; below 0, the least speed-up. 0 is none."""
    if target < 0:
        verdict = f"{base / own:.1f}× as fast", f"at least {-target:g}×", base / own >= -target
    else:
        goal = f"at most {target:g}×" if target else ""
        verdict = f"{own / base:.2f}× the time", goal, not target or own / base <= target
    row(work, ms(own), f"{name}: {ms(base)}", verdict[0], verdict[1] + ("" if verdict[2] else " **missed**"))


def compare(work: str, ours: Command, name: str, theirs: Command, target: float, rounds: int = 7) -> None:
    own, base = medians([ours, theirs], rounds)
    ratio_row(work, own, name, base, target)

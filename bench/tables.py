"""Prints Markdown tables of times."""

from timing import Command, medians


def table(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|{' --- |' * len(titles)}", flush=True)


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.{2 if seconds < 0.01 else 0}f} ms"


def ratio_row(work: str, own: float, name: str, base: float, *, as_speedup: bool = False) -> None:
    ratio = f"{base / own:.1f}× as fast" if as_speedup else f"{own / base:.2f}× the time"
    row(work, ms(own), f"{name}: {ms(base)}", ratio)


def compare(work: str, ours: Command, name: str, theirs: Command, *, rounds: int = 7,
            as_speedup: bool = False) -> None:
    own, base = medians([ours, theirs], rounds)
    ratio_row(work, own, name, base, as_speedup=as_speedup)

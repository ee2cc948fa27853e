"""Where the benchmarks find the project and what it has built."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PURI = ROOT / "build/puri"
TOOLS = ROOT / "build/bench"

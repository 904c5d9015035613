"""Where the programs are, and the folder `shared` beside the checkout."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
PROGRAMS = ROOT / "build/bin"

Command = list[str | Path]


def tool(name: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-B", SHARED / "tools" / name, *arguments]

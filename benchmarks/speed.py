#!/usr/bin/python3 -B
"""Times every command and every action of the window on simulated studies of three sizes, and prints Markdown tables.

It ends with the list of what failed, blocked the window for over 100 ms, or grew faster than its input; the exit code
is 1 if there is any. It needs Linux, Xvfb, ffmpeg, and the folder `shared` beside the checkout.
"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from timing.commands import MEDIA_STEPS, REFERENCE, SLOW_STEPS, STUDY_STEPS, time_commands
from timing.inputs import Size, write_inputs
from timing.tables import Tables
from timing.window import time_window

SMALL = Size("1h", "--hours 1 --videos 1")
USUAL = Size("11h", "--hours 11")
LARGE = Size("110h", "--hours 110 --coaches 100")
# For the window only. The simulator draws a video's length at random, and with this seed it is nearly two hours.
CROWDED = Size("crowded", "--hours 1.45 --coaches 1 --videos 1 --raters 30 --seed 1", models=5)
SIZES = {size.name: size for size in (SMALL, USUAL, LARGE, CROWDED)}
TOURS_OF_ONE_SUBJECT = ("imports", "pages", "review", "recipes")


def prepare(kept: Path, size: Size, seed: int) -> Path:
    folder = kept.resolve() / f"seed-{seed}" / size.name
    if not folder.exists():
        print(f"Writing {folder}", file=sys.stderr)
        # In another process, since a command's peak memory counts that of the process which starts it.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_inputs, folder, size, seed).result()
    return folder


def rating_bytes(inputs: Path) -> int:
    return sum(file.stat().st_size for file in inputs.glob("ratings/*/*.csv"))


def fresh_home() -> tempfile.TemporaryDirectory[str]:
    """A folder to work in, which also takes the programs' settings and caches."""
    folder = tempfile.TemporaryDirectory()
    for name in ("CONFIG_HOME", "CACHE_HOME", "DATA_HOME", "RUNTIME_DIR"):
        os.environ[f"XDG_{name}"] = folder.name
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=("commands", "window"))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--seed", type=int, default=21, help="of the simulated studies")
    default = Path(__file__).resolve().parent.parent / "build/benchmark-inputs"
    parser.add_argument("--inputs", type=Path, default=default, help="keeps the inputs, 1 GB for each seed")
    parser.add_argument("--reference", action="store_true", help="also time the NumPy reference")
    arguments = parser.parse_args()

    inputs = {size: prepare(arguments.inputs, size, arguments.seed) for size in map(SIZES.__getitem__, arguments.sizes)}
    growth = rating_bytes(inputs[LARGE]) / rating_bytes(inputs[USUAL]) if {USUAL, LARGE} <= inputs.keys() else None
    tables = Tables(USUAL.name, LARGE.name, growth)
    print(f"Seed {arguments.seed}." + (f" From 11 to 110 hours the ratings grow {growth:.1f}×." if growth else ""))

    if arguments.only != "window":
        steps = [step for step in STUDY_STEPS if arguments.reference or step != REFERENCE]
        costs = {}
        for size in (size for size in inputs if size != CROWDED):
            with fresh_home() as folder:
                own = steps + (SLOW_STEPS if size != LARGE else []) + (MEDIA_STEPS if size == SMALL else [])
                costs[size.name] = time_commands(own, inputs[size], Path(folder))
        tables.print_commands(costs)
    if arguments.only != "commands":
        actions = {}
        for size in inputs:
            with fresh_home() as folder:
                tours = TOURS_OF_ONE_SUBJECT if size == CROWDED else ()
                actions[size.name], complete = time_window(inputs[size], Path(folder), tours)
            tables.judged("failed", not complete, f"The window, {size.name}")
        tables.print_window(actions)

    print("\nMissed:" if tables.misses else "\nNothing is missed.", *tables.misses, sep="\n- ")
    sys.exit(1 if tables.misses else 0)


if __name__ == "__main__":
    main()

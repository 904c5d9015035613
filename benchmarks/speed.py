#!/usr/bin/python3
"""Times the built `droll` on simulated studies, beside the NumPy reference, and times the window.

Commands are timed as whole processes, in turns, with their files in the page cache. It prints Markdown tables, and
needs the folder `shared` beside the checkout, for the simulator and the reference.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT.parent / "shared/tools"
DROLL = ROOT / "build/bin/droll"
WINDOW = ROOT / "build/bin/window_benchmark"

Command = list[str | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def run(command: Command) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


def in_turns(commands: list[Command], rounds: int) -> list[Cost]:
    """The median time and the largest memory of each command."""
    costs = [[run(command) for command in commands] for _ in range(rounds)]
    return [Cost(median(c.seconds for c in own), max(c.megabytes for c in own)) for own in zip(*costs, strict=True)]


def tool(name: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-B", TOOLS / name, *arguments]


def simulate(folder: Path, seed: int, options: str) -> Path:
    """Writes the rating files, and returns a study of them."""
    run(tool("simulate_study.py", folder, "--seed", str(seed), *options.split()))
    study = folder.with_suffix(".droll")
    run([DROLL, "new", study])
    run([DROLL, "import", study, folder / "ratings", "--clips", folder / "clips.csv"])
    return study


def time_gold(work: Path, seed: int) -> None:
    print("| Simulated study | `droll gold FOLDER` | `reference.py` | Ratio | `droll gold STUDY` |")
    print("|---|---|---|---|---|")
    for hours, options, rounds in ((1, "", 9), (11, "", 9), (110, "--videos 60", 3)):
        folder = work / f"hours{hours}"
        study = simulate(folder, seed, f"--hours {hours} {options}")
        commands: list[Command] = [
            [DROLL, "gold", folder, "--clips", folder / "clips.csv", "-o", work / "gold.csv"],
            tool("reference.py", folder, work / "reference"),
            [DROLL, "gold", study, "-o", work / "gold.csv"],
        ]
        ours, theirs, stored = in_turns(commands, rounds)
        print(f"| {hours} h | {ours} | {theirs} | {theirs.seconds / ours.seconds:.1f}× | {stored} |", flush=True)


def add_random_models(study: Path, count: int) -> None:
    gold = study.with_suffix(".csv")
    run([DROLL, "gold", study, "-o", gold])
    windows = list(csv.DictReader(gold.read_text().splitlines()))
    for model in range(count):
        dice = random.Random(model)
        rows = (f"{w['video']},{w['start']},{w['end']},{dice.gauss(2 * int(w['humor'] or 0), 1)}\n" for w in windows)
        predictions = study.with_name("predictions.csv")
        predictions.write_text("video,start,end,prediction\n" + "".join(rows))
        run([DROLL, "evaluate", study, "--predictions", predictions, "--store", f"random{model}"])


def time_window(work: Path, seed: int) -> None:
    usual = simulate(work / "usual", seed, "--hours 11")
    # The simulator draws a video's length at random. This seed gives one of about two hours.
    crowded = simulate(work / "crowded", 1, "--hours 1.45 --coaches 1 --videos 1 --raters 30")
    add_random_models(crowded, 5)
    print("\n| In the window | Median, ms | 95th percentile, ms |\n|---|---|---|")
    (opening,) = in_turns([[WINDOW, "open", usual]], 9)
    print(f"| Start, show the 11-hour study in Review, and quit | {1000 * opening.seconds:.0f} | |")
    for case, study in (("recipe", usual), ("timeline", crowded)):
        for line in subprocess.check_output([WINDOW, case, study], text=True).splitlines():
            print("| " + line.replace("\t", " | ") + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("gold", "window"))
    parser.add_argument("--seed", type=int, default=21)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        os.environ["XDG_CONFIG_HOME"] = work
        if arguments.only != "window":
            time_gold(Path(work), arguments.seed)
        if arguments.only != "gold":
            time_window(Path(work), arguments.seed)


if __name__ == "__main__":
    main()

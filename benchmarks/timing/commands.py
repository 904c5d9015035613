"""Times each command as a whole process, in the order in which a study needs them."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from timing.places import PROGRAMS, Command, tool

MOST_ROUNDS = 3
ENOUGH_SECONDS = 0.4


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


@dataclass(frozen=True)
class Step:
    """Its commands run in an empty folder, in which `in` leads to the inputs and `out` is removed after each round."""

    name: str
    command: str
    before: tuple[str, ...] = ()  # Not timed.
    reads_only: bool = False  # So it can be repeated.


def reading(name: str, command: str) -> Step:
    return Step(name, command, reads_only=True)


TRAINING = "--features planted --protocol partition --seeds 1 --epochs 1 --patience 0"
EXPERIMENT = {"runs": [{"model": "muse-gru", "features": "planted", "protocol": "partition", "seeds": 1, "epochs": 1}]}
FORMATS = ("darma", "nova", "muse", "passau", "elan")
REFERENCE = reading("the same by `reference.py`", "reference.py in out")

STUDY_STEPS = [
    Step("`new`", "new s.droll"),
    Step("`add`, as many videos as are rated", "add media.droll in/unrated", ("new media.droll",)),
    Step("`import`, DARMA files", "import s.droll in/ratings --clips in/clips.csv"),
    Step("`import`, the same again", "import s.droll in/ratings", ("import s.droll --confirm-subjects",)),
    Step("`import`, one rater's workbooks", "import books.droll in/workbooks --range=-1000:1000", ("new books.droll",)),
    Step("`import`, a MuSe package", "import muse.droll in/muse", ("new muse.droll",)),
    reading("`status`", "status s.droll"),
    reading("`agreement`, with intervals", "agreement s.droll"),
    reading("`agreement --diagnostics`", "agreement s.droll --diagnostics"),
    reading("`gold`, from DARMA files", "gold in/ratings --clips in/clips.csv -o out/gold.csv"),
    REFERENCE,
    *(
        reading(f"`gold --recipe {recipe}`", f"gold s.droll --recipe {recipe} -o out/gold.csv")
        for recipe in ("passau", "continuous", "aligned")
    ),
    reading("`gold --frames`", "gold s.droll --frames -o out/gold.csv"),
    *(reading(f"`report`, {kind.upper()}", f"report s.droll -o out/report.{kind}") for kind in ("html", "pdf")),
    *(reading(f"`export --format {name}`", f"export s.droll --format {name} -o out") for name in FORMATS),
    Step("`export --format long`", "export s.droll --format long -o long"),
    Step("`import`, that long table", "import long.droll long --clips long/clips.csv", ("new long.droll",)),
    Step("`freeze`", "freeze s.droll first"),
    reading("`snapshots`", "snapshots s.droll"),
    reading("`gold --snapshot`", "gold s.droll --snapshot first -o out/gold.csv"),
    Step("`evaluate --store`", "evaluate s.droll --predictions in/predictions/random1.csv --store a"),
    Step(
        "`fuse`, two models",
        "fuse s.droll --models a,b",
        ("evaluate s.droll --predictions in/predictions/random2.csv --store b",),
    ),
    Step("`import --transcripts`", "import s.droll in/transcripts --transcripts"),
    reading("`transcripts`", "transcripts s.droll"),
    reading("`search`", "search s.droll the"),
    *(
        reading(f"`export --format {name}`", f"export s.droll --format {name} -o out")
        for name in ("srt", "vtt", "txt")
    ),
    Step("`import --features`, 8 columns", "import s.droll in/features --features planted"),
    reading("`features`, the list", "features s.droll"),
    reading("`features -o`", "features s.droll --set planted -o out"),
    Step("`train --save`, `muse-gru`, one epoch", f"train s.droll --model muse-gru {TRAINING} --save gru.model"),
    reading("`apply`", "apply gru.model s.droll -o out/predictions.csv"),
    Step("`experiment`, that run on the package", "experiment experiment.json in/muse -o results"),
    Step("`text train`, `ngrams`, a table", "text train in/texts.csv --model ngrams -o text.model"),
    reading("`text predict`, a table", "text predict text.model in/texts.csv -o out/scores.csv"),
    Step("`text predict`, the study", "text predict text.model s.droll"),
    Step("`pack`", "pack s.droll --rater rater99 -o pack"),
    Step("`merge`, one rater's pack", "merge s.droll pack", ("import pack/rater99.droll in/late",)),
]

# Too slow for the largest study. The second trains once for each subject, so it takes subjects × sentences.
SLOW_STEPS = [
    reading("`text explain`, a table", "text explain text.model in/texts.csv"),
    Step("`text train`, `ngrams`, the study", "text train s.droll --model ngrams"),
]

# These cost the same for every minute of media, so they run once, on the demo and on a video of 10 s.
MEDIA_STEPS = [
    Step("`demo`", "demo demo"),
    Step("`faces`, 10 s of video", "faces short.droll", ("new short.droll", "add short.droll in/short.mp4")),
    Step("`features --set acoustic,face`, 10 s", "features short.droll --set acoustic,face"),
    reading("`clips`, 10 s", "clips short.droll -o out/clips.csv"),
]


def run(words: str, folder: Path) -> Cost:
    first, *rest = words.split()
    command: Command = tool(first, *rest) if first.endswith(".py") else [PROGRAMS / "droll", first, *rest]
    (folder / "out").mkdir()
    with tempfile.TemporaryFile() as notes:
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=notes) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        shutil.rmtree(folder / "out")
        if status != 0:
            notes.seek(0)
            raise ChildProcessError(f"This failed: {words}\n{notes.read().decode()[-1000:]}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def measure(step: Step, folder: Path) -> Cost:
    """The median times and the largest memory."""
    for words in step.before:
        run(words, folder)
    costs = [run(step.command, folder)]
    while step.reads_only and len(costs) < MOST_ROUNDS and sum(cost.seconds for cost in costs) < ENOUGH_SECONDS:
        costs.append(run(step.command, folder))
    return Cost(
        median(cost.seconds for cost in costs),
        median(cost.cpu_seconds for cost in costs),
        max(cost.megabytes for cost in costs),
    )


def time_commands(steps: list[Step], inputs: Path, folder: Path) -> dict[str, Cost | None]:
    """None for a step that failed."""
    (folder / "in").symlink_to(inputs)
    (folder / "experiment.json").write_text(json.dumps(EXPERIMENT))
    costs: dict[str, Cost | None] = {}
    for step in steps:
        try:
            costs[step.name] = measure(step, folder)
        except ChildProcessError as failure:
            costs[step.name] = None
            print(failure, file=sys.stderr)
    return costs

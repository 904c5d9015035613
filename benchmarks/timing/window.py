"""Runs window_benchmark on an X server of its own."""

import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from timing.places import PROGRAMS, Command

START = "Start, until the window shows"


@dataclass(frozen=True)
class Action:
    """In milliseconds, as benchmarks/window/stopwatch.h explains them."""

    until_result: float
    cpu: float
    stall: float
    stall_cpu: float
    megabytes: float  # The window's peak so far.


def time_window(inputs: Path, folder: Path, tours: tuple[str, ...]) -> tuple[dict[str, Action], bool]:
    """The actions, and whether they are all."""
    display: Command = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24"]
    # The shell's line marks the moment at which the X server is up.
    announce: Command = ["sh", "-c", 'echo launched; exec "$@"', "sh"]
    command = [*display, *announce, PROGRAMS / "window_benchmark", inputs, folder, *tours]
    actions, launched = {}, 0.0
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        for line in process.stdout or ():
            name, *numbers = line.rstrip().split("\t")
            if numbers:
                actions[name] = Action(*map(float, numbers))
            elif name == "launched":
                launched = time.perf_counter()
            elif name == "started":
                actions[START] = Action(1000 * (time.perf_counter() - launched), 0, 0, 0, 0)
            elif "PulseAudio" not in name:  # The window runs without a sound server.
                print(line, end="", file=sys.stderr)
    return actions, process.returncode == 0

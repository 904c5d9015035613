#!/usr/bin/python3
"""Times `droll train --model gru` beside the PyTorch baseline, as whole processes from the CSV files with no cache.

The baseline runs on each Python that is named, and the faster one counts. It needs the folder `shared` beside the
checkout, for the simulator and the baseline.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT.parent / "shared/tools"
SETTINGS = "--model gru --features farl --protocol loso --seeds 1 --epochs 3 --patience 0 --json"


def timed(command: list[str | Path]) -> tuple[float, float]:
    """The seconds that the command took, and the mean AUC that it printed."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"XDG_CACHE_HOME": home, "XDG_DATA_HOME": home}
        start = time.perf_counter()
        output = subprocess.check_output(command, env=environment, cwd=home)
        return time.perf_counter() - start, json.loads(output)["mean_auc"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="+", type=Path, help="each with torch, pandas and scikit-learn")
    parser.add_argument("--seed", type=int, default=1, help="of the simulated study")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        options = f"--hours 2.5 --videos 2 --features farl --seed {arguments.seed}".split()
        subprocess.run([sys.executable, "-B", TOOLS / "simulate_study.py", work, *options], check=True)
        package = Path(work) / "muse"
        ours, auc = timed([ROOT / "build/bin/droll", "train", package, *SETTINGS.split()])
        print("| Program | Seconds | Mean AUC | Droll is faster by |\n|---|---|---|---|")
        print(f"| Droll | {ours:.1f} | {auc:.3f} | |", flush=True)
        for python in arguments.pythons:
            version = subprocess.check_output([python, "-c", "import torch; print(torch.__version__)"], text=True)
            theirs, auc = timed([python.absolute(), "-B", TOOLS / "torch_baseline.py", package, "farl"])
            print(f"| PyTorch {version.strip()} | {theirs:.1f} | {auc:.3f} | {theirs / ours:.1f}× |", flush=True)


if __name__ == "__main__":
    main()

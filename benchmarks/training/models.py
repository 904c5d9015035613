#!/usr/bin/python3
"""Times every model through `droll train` on simulated packages, as whole processes with the features cached.

models: two epochs of one seed on the train partition, and the prediction of devel and test.
clips:  VFMM on the same frames, cut into clips of 1, 4 and 16 times the length.
memory: VFMM's peak memory at full size, leaving each subject out, and how long the cached features take to open.

It needs the folder `shared` beside the checkout, for the simulator, and at full size 3 GB of temporary files.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FEATURES = ["w2v-msp", "bert-multilingual", "farl"]
ALL = ",".join(FEATURES)
SHORT = "--seeds 1 --epochs 2 --patience 0"


@dataclass
class Measure:
    seconds: float
    cpu_seconds: float
    megabytes: float  # The peak resident size, which counts the mapped features.
    output: str

    def cells(self) -> str:
        return f"{self.seconds:.1f} | {self.cpu_seconds:.1f} | {self.megabytes:.0f}"

    def auc(self) -> str:
        """Pooled over a partition, as MuSe does, since a mean of its two subjects is mostly chance."""
        result = json.loads(self.output)
        return f"{result['pooled_auc' if result['settings']['protocol'] == 'partition' else 'mean_auc']:.3f}"


def droll(*words: str | Path) -> Measure:
    start = time.perf_counter()
    with tempfile.TemporaryFile() as notes:
        process = subprocess.Popen([ROOT / "build/bin/droll", *words], stdout=subprocess.PIPE, stderr=notes, text=True)
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            notes.seek(0)
            sys.exit(notes.read().decode())
    return Measure(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def train(package: Path, settings: str) -> Measure:
    return droll("train", package, "--json", *settings.split())


def open_features(package: Path) -> Measure:
    """Loads labels and features and plans a run, which fills the cache the first time."""
    experiment = package.with_name("open.json")
    experiment.write_text(json.dumps({"runs": [{"model": "vfmm", "features": FEATURES}]}))
    return droll("experiment", experiment, package, "-o", package.with_name("opened"), "--dry-run")


def simulate(folder: Path, hours: float, videos: int) -> Path:
    options = ["--hours", str(hours), "--videos", str(videos), "--features", *FEATURES]
    simulator = ROOT.parent / "shared/tools/simulate_study.py"
    subprocess.run([sys.executable, "-B", simulator, folder, *options], check=True, stdout=subprocess.DEVNULL)
    return folder / "muse"


def clip_length(name: str) -> int:
    """In milliseconds, from a name that ends in its start and end."""
    start, end = name.split("_")[-2:]
    return int(end) - int(start)


def join_files(files: list[Path], target: Path, stamps: int) -> None:
    """Lays clips end to end. Their rows start with this many time stamps, and then the clip's name."""
    offset, lines = 0, []
    for file in files:
        header, *rows = file.read_text().splitlines()
        for row in rows:
            *times, _, values = row.split(",", stamps + 1)
            lines.append(",".join([*(str(int(stamp) + offset) for stamp in times), target.stem, values]))
        offset += clip_length(file.stem)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text("\n".join([header, *lines, ""]))


def join_clips(package: Path, factor: int) -> tuple[Path, float]:
    """A package with the same frames and labels in longer clips, and their mean length in seconds."""
    joined = package.with_name(f"joined-{factor}")
    shutil.copytree(package / "metadata", joined / "metadata")
    folders = {"label_segments": 2} | {f"feature_segments/{name}": 1 for name in FEATURES}
    lengths = []
    for subject in sorted((package / "label_segments").iterdir()):
        clips = sorted(subject.iterdir())
        for first in range(0, len(clips), factor):
            group = clips[first : first + factor]
            lengths.append(sum(clip_length(clip.stem) for clip in group))
            name = f"{subject.name}_{first + 1:02}_0_{lengths[-1]}.csv"
            for folder, stamps in folders.items():
                files = [package / folder / subject.name / clip.name for clip in group]
                join_files(files, joined / folder / subject.name / name, stamps)
    return joined, sum(lengths) / len(lengths) / 1000


def time_models(package: Path) -> None:
    print("\n| Model | Seconds | CPU seconds | Peak MB | Test AUC |\n|---|---|---|---|---|")
    open_features(package)
    fusions = ["late-fusion", "lmf", "misa", "mult", "mult-clips", "vfmm", "hmf-md"]
    for model, features in [("gru", "farl"), ("muse-gru", "farl"), *((model, ALL) for model in fusions)]:
        measure = train(package, f"--model {model} --features {features} --protocol partition {SHORT}")
        print(f"| {model} | {measure.cells()} | {measure.auc()} |", flush=True)


def time_svm(package: Path) -> None:
    """A MuSe package has no sentiment, so its features go into a study with the simulated ratings."""
    study, folder = package.with_name("study.droll"), package.parent
    droll("new", study)
    droll("import", study, folder / "ratings", "--clips", folder / "clips.csv")
    droll("import", study, package, "--features", "farl")
    measure = train(
        study, "--model svm --task sentiment --features farl --protocol partition --seeds 1 --confirm-subjects"
    )
    print(f"| svm, with its search | {measure.cells()} | {measure.auc()} |", flush=True)


def time_clip_lengths(package: Path) -> None:
    print("\n| VFMM, mean clip in seconds | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|")
    for factor in (1, 4, 16):
        joined, length = join_clips(package, factor)
        open_features(joined)
        measure = train(joined, f"--model vfmm --features {ALL} --protocol partition --seeds 1 --epochs 6 --patience 0")
        print(f"| {length:.0f} | {measure.cells()} |", flush=True)
        shutil.rmtree(joined)


def measure_full_size(package: Path) -> None:
    print("\n| At full size | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|")
    print(f"| Open the CSV files | {open_features(package).cells()} |")
    print(f"| Open the cache | {open_features(package).cells()} |")
    print(f"| Of that, start the program | {droll('experiment', 'hmf-md', '--print').cells()} |", flush=True)
    measure = train(package, f"--model vfmm --features {ALL} --seeds 1 --epochs 2")
    print(f"| VFMM, 10 folds of 2 epochs, AUC {measure.auc()} | {measure.cells()} |")


def main() -> None:
    parts = ["models", "clips", "memory"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--hours", type=float, default=2.5, help="for models and clips")
    parser.add_argument("--full-hours", type=float, default=11, help="for memory")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        os.environ["XDG_CACHE_HOME"] = work
        if {"models", "clips"} & set(arguments.only):
            package = simulate(Path(work) / "small", arguments.hours, 2)
            if "models" in arguments.only:
                time_models(package)
                time_svm(package)
            if "clips" in arguments.only:
                time_clip_lengths(package)
        if "memory" in arguments.only:
            measure_full_size(simulate(Path(work) / "full", arguments.full_hours, 6))


if __name__ == "__main__":
    main()

"""Compares `droll features --set acoustic` with openSMILE's eGeMAPSv02: the values on real speech, and the speed.

Run it with a Python that has the package `opensmile`. It needs `ffmpeg`, and the folder `shared` beside the checkout.
Both programs are timed as whole processes from a media file to a table, on the same cores. It prints Markdown tables.
"""

import argparse
import csv
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
import wave
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any, TypeAlias

import numpy as np
import opensmile
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]
MEDIA = ROOT.parent / "shared/data/media"
DROLL = ROOT / "build/bin/droll"
RATE = 16000
TUNED_ON = "acoustic_corpus.wav"
HELD_OUT = ("mfa_laughter.flac", "bbaf2n.mpg", "brbk7n.mpg")
VOWELS = ((700, 1200, 2600), (500, 1500, 2500), (300, 2300, 3000), (350, 800, 2400))

Floats: TypeAlias = NDArray[np.floating[Any]]
Command = Sequence[str | Path]


@cache
def peer() -> opensmile.Smile:
    return opensmile.Smile(opensmile.FeatureSet.eGeMAPSv02, opensmile.FeatureLevel.Functionals)


def peer_row(window: Floats) -> Floats:
    return np.asarray(peer()(window, RATE)).ravel()


def peer_rows(media: Path) -> Floats:
    """The 2 s around each half second's middle, spread over all cores that this process may use."""
    decode: Command = ["ffmpeg", "-v", "error", "-i", media, "-vn", "-ac", "1", "-ar", str(RATE), "-f", "f32le", "-"]
    sound = np.frombuffer(subprocess.check_output(decode), np.float32)
    sound = sound * (10 ** (-3 / 20) / np.abs(sound).max())
    windows = [
        sound[max(0, middle - RATE) : middle + RATE] for middle in np.arange(0, len(sound), RATE // 2) + RATE // 4
    ]
    with multiprocessing.get_context("fork").Pool(len(os.sched_getaffinity(0))) as pool:
        return np.array(pool.map(peer_row, windows))


def run(command: Command) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and megabytes."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def extraction(work: Path, media: Sequence[Path]) -> Command:
    """Makes a study with nothing cached, and gives the command that writes its tables to `work`/droll."""
    folder = work / "droll"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    run([DROLL, "new", folder / "study.droll"])
    run([DROLL, "add", folder / "study.droll", *media])
    return [DROLL, "features", folder / "study.droll", "--set", "acoustic", "-o", folder]


def droll_rows(work: Path, media: Path) -> Floats:
    header, *rows = csv.reader((work / "droll" / f"{media.stem}.csv").read_text().splitlines())
    if header[2:] != peer().feature_names:
        sys.exit("The columns differ from openSMILE's.")
    return np.array([[float(cell or "nan") for cell in row[2:]] for row in rows])


def agreement(work: Path, names: Sequence[str]) -> tuple[Floats, Floats, int]:
    """Each parameter's Pearson correlation and ratio of median sizes, over the windows where both define it."""
    pairs = [(droll_rows(work, MEDIA / name), peer_rows(MEDIA / name)) for name in names]
    ours = np.concatenate([own[: len(other)] for own, other in pairs])
    theirs = np.concatenate([other[: len(own)] for own, other in pairs])
    correlations, ratios = [], []
    for column, name in enumerate(peer().feature_names):
        both = np.isfinite(ours[:, column])
        if "nz_" in name and "UV" not in name:
            # openSMILE writes 0 where it finds no voice.
            both &= theirs[:, 0] != 0
        own, other = ours[both, column], theirs[both, column]
        correlations.append(np.corrcoef(own, other)[0, 1])
        ratios.append(np.median(np.abs(own)) / np.median(np.abs(other)) if np.median(other) else np.nan)
    return np.nan_to_num(correlations), np.array(ratios), len(ours)


def compare_values(work: Path) -> None:
    run(extraction(work, [MEDIA / name for name in (TUNED_ON, *HELD_OUT)]))
    results = {"Tuned on": agreement(work, [TUNED_ON]), "Held out": agreement(work, HELD_OUT)}
    print("| Speech | Windows | Median r | r ≥ .95 | r ≥ .8 | Size within 20% |\n|---|---|---|---|---|---|")
    for title, (r, ratios, windows) in results.items():
        counts = " | ".join(str(np.sum(which)) for which in (r >= 0.95, r >= 0.8, np.abs(ratios - 1) <= 0.2))
        print(f"| {title} | {windows} | {np.median(r):.3f} | {counts} |")
    print("\n| Under .8 | r, tuned on | r, held out |\n|---|---|---|")
    for name, tuned, held in zip(peer().feature_names, *(result[0] for result in results.values()), strict=True):
        if min(tuned, held) < 0.8:
            print(f"| `{name}` | {tuned:.2f} | {held:.2f} |")


def write_vowel(path: Path, formants: Sequence[int]) -> Path:
    """Three seconds of pulses at 125 Hz through resonances 90 Hz wide."""
    pulses = np.arange(3 * RATE) % 128 == 0
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(len(pulses), 1.0))
    spectrum = np.fft.rfft(pulses - pulses.mean()) / (1 - 0.9 * delay)
    radius = np.exp(-np.pi * 90 / RATE)
    for hertz in (*formants, 3600, 4500):
        spectrum /= 1 - 2 * radius * np.cos(2 * np.pi * hertz / RATE) * delay + (radius * delay) ** 2
    sound = np.fft.irfft(spectrum)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((sound / np.abs(sound).max() * 20000).astype("<i2").tobytes())
    return path


def compare_formants(work: Path) -> None:
    vowels = [write_vowel(work / f"vowel{index}.wav", formants) for index, formants in enumerate(VOWELS)]
    run(extraction(work, vowels))
    columns = [peer().feature_names.index(f"F{number}frequency_sma3nz_amean") for number in (1, 2, 3)]
    print("\n| Synthetic vowel's F1, F2, F3 in Hz | Droll | openSMILE |\n|---|---|---|")
    for formants, path in zip(VOWELS, vowels, strict=True):
        found = (np.array(formants), droll_rows(work, path)[2, columns], peer_rows(path)[2, columns])
        print("| " + " | ".join(", ".join(f"{hertz:.0f}" for hertz in each) for each in found) + " |")


def compare_speed(work: Path, minutes: float, rounds: int) -> None:
    media = work / "long.wav"
    run(["ffmpeg", "-stream_loop", "-1", "-i", MEDIA / TUNED_ON, "-t", str(60 * minutes), media])
    theirs: Command = [sys.executable, "-B", __file__, "--peer", media]
    costs = np.array([[run(extraction(work, [media])), run(theirs)] for _ in range(rounds)])
    print(
        f"\n| {minutes:g} minutes of speech | Seconds | Processor seconds | MB | × real time |\n|---|---|---|---|---|"
    )
    for name, (seconds, processor, memory) in zip(("Droll", "openSMILE"), np.median(costs, axis=0), strict=True):
        print(f"| {name} | {seconds:.2f} | {processor:.2f} | {memory:.0f} | {60 * minutes / seconds:.0f} |")
    clock, processor = (median(costs[:, 1, kind] / costs[:, 0, kind]) for kind in (0, 1))
    print(f"| Ratio | {clock:.1f}× | {processor:.1f}× | | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("values", "speed"))
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--peer", type=Path, help="only write openSMILE's table beside this file")
    arguments = parser.parse_args()
    if arguments.peer:
        np.savetxt(arguments.peer.with_suffix(".csv"), peer_rows(arguments.peer), "%.7g", ",")
        return
    with tempfile.TemporaryDirectory() as work:
        if arguments.only != "speed":
            compare_values(Path(work))
            compare_formants(Path(work))
        if arguments.only != "values":
            compare_speed(Path(work), arguments.minutes, arguments.rounds)


if __name__ == "__main__":
    main()

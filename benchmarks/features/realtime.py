#!/usr/bin/python3
"""Times `droll features --set acoustic,face` on 720p video of two lengths, as a whole process on two cores.

The videos are real clips from the folder `shared` beside the checkout, enlarged and looped, in H.264 at 25 frames a
second and 2.5 Mbit/s with noise. "A face" has one throughout. "Cuts" changes every few seconds between a face and a
moving picture with none, which costs the most searching. It prints a Markdown table, and needs the program ffmpeg.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MEDIA = ROOT.parent / "shared/data/media"
DROLL = ROOT / "build/bin/droll"
SCENES = {"a face": "single_face.mp4", "cuts": "face_noface.mov"}


def run(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def encode(clip: Path, target: Path) -> None:
    inputs = ["-stream_loop", "-1", "-i", str(clip), "-stream_loop", "-1", "-i", str(MEDIA / "acoustic_corpus.wav")]
    picture = "-map 0:v -vf scale=1280:720,fps=25,noise=alls=4:allf=t -c:v libx264 -preset veryfast -b:v 2500k"
    sound = "-map 1:a -ar 48000 -ac 2 -c:a aac"
    run("ffmpeg", "-v", "error", *inputs, *picture.split(), *sound.split(), "-t", "20", target)


def measure(scene: Path, minutes: float, folder: Path) -> str:
    video, study = folder / "video.mp4", folder / "study.droll"
    run("ffmpeg", "-v", "error", "-stream_loop", "-1", "-i", scene, "-t", str(60 * minutes), "-c", "copy", video)
    run(DROLL, "new", study)
    run(DROLL, "add", study, video)
    start = time.perf_counter()
    with subprocess.Popen([DROLL, "features", study, "--set", "acoustic,face"], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        raise SystemExit("droll features failed")
    coverage = {each["name"]: each["coverage"] for each in json.loads(run(DROLL, "features", study, "--json"))["sets"]}
    return (
        f"{minutes:g} | {seconds:.1f} | {usage.ru_utime + usage.ru_stime:.1f} | {60 * minutes / seconds:.1f}× | "
        f"{usage.ru_maxrss / 1024:.0f} | {100 * coverage['face']:.0f} %"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, nargs="+", default=[2, 20], help="the videos' lengths")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    print("| Video | Minutes | Seconds | CPU seconds | Of real time | Peak MiB | Frames with a face |")
    print("|---|---:|---:|---:|---:|---:|---:|")
    for name, clip in SCENES.items():
        with tempfile.TemporaryDirectory() as folder:
            scene = Path(folder, "scene.mp4")
            encode(MEDIA / clip, scene)
            for minutes in arguments.minutes:
                print(f"| {name} | {measure(scene, minutes, Path(tempfile.mkdtemp(dir=folder)))} |", flush=True)


if __name__ == "__main__":
    main()

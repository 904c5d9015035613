"""Times Droll's encoders beside transformers (timm for DenseNet), from raw texts, samples and pictures to vectors.

Both get the same threads and inputs. The peer runs at its defaults, once to warm up and then with each of several
batch sizes, of which the fastest counts. Droll runs cold. Loading is timed apart, with the files in the page cache and
without Python's imports. It prints a Markdown table, and needs ffmpeg and the folder `shared` beside the checkout.
"""

import argparse
import csv
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import peer
import torch
import transformers

ROOT = Path(__file__).resolve().parent.parent.parent
DATA = ROOT.parent / "shared/data"
DROLL = ROOT / "build/bin/encoders_benchmark"


def make_cases(folder: Path, share: float) -> dict[str, tuple[peer.Case, list[int]]]:
    """Each with the batch sizes that the peer may choose from."""

    def some(count: int) -> int:
        return max(2, round(count * share))

    ffmpeg = ["ffmpeg", "-v", "error", "-i"]
    sound = folder / "sound.f32"
    subprocess.run(
        [*ffmpeg, DATA / "media/acoustic_corpus.wav", "-ac", "1", "-ar", "16000", "-f", "f32le", sound], check=True
    )
    subprocess.run([*ffmpeg, DATA / "media/bbaf2n.mpg", "-vf", "crop=200:200", folder / "%03d.png"], check=True)
    faces = sorted(str(path) for path in folder.glob("*.png")) * 100
    with (DATA / "text/colbert_dev.csv").open(newline="") as table:
        texts = [row["text"] for row in csv.DictReader(table)]
    windows = [[index % 48 * 8000, 32000] for index in range(some(24))]

    def pictures(model: str, count: int) -> tuple[peer.Case, list[int]]:
        return {"model": model, "task": "image", "inputs": faces[: some(count)]}, [1, 4, 16]

    bert = {"model": "google-bert/bert-base-multilingual-cased", "task": "first", "inputs": texts[: some(256)]}
    wav2vec2 = {"model": "facebook/wav2vec2-base-960h", "task": "audio", "inputs": [str(sound)], "windows": windows}
    return {
        "BERT": (bert, [8, 32, 64]),
        "Wav2Vec2": (wav2vec2, [1, 4, 8]),
        "ViT": pictures("google/vit-base-patch16-224", 16),
        "ResNet": pictures("microsoft/resnet-50", 64),
        "DenseNet": pictures("timm/densenet121.tv_in1k", 64),
    }


def compare(folder: Path, case: peer.Case, batch_sizes: list[int], threads: int, cpu_time: bool) -> list[str]:
    clock = time.process_time if cpu_time else time.perf_counter
    key = "windows" if "windows" in case else "inputs"
    count = len(case[key])
    peer.load(case | {key: case[key][:2]})(2)
    start = time.perf_counter()
    run = peer.load(case)
    loading = time.perf_counter() - start
    times = {}
    for batch_size in batch_sizes:
        start = clock()
        expected = run(batch_size).reshape(count, -1)
        times[batch_size] = clock() - start
    fastest = min(times, key=lambda size: times[size])
    cells = [str(count), f"{times[fastest]:.2f} s, batch {fastest}"]
    (folder / "case.json").write_text(json.dumps(case))
    loadings = [loading]
    for precision in ("int16", "float32"):
        command = [DROLL, folder / "case.json", precision, str(threads), folder / "vectors.f32"]
        loading, wall, cpu = map(float, subprocess.check_output(command).split())
        seconds = cpu if cpu_time else wall
        vectors = torch.from_numpy(np.fromfile(folder / "vectors.f32", np.float32).reshape(count, -1))
        cosine = torch.cosine_similarity(vectors.double(), torch.from_numpy(expected).double()).min()
        cells.append(f"{seconds:.2f} s, {times[fastest] / seconds:.2f}×, {cosine:.6f}")
        loadings.append(loading)
    return [*cells, ", ".join(f"{seconds:.2f}" for seconds in loadings)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("encoders", nargs="*", help="BERT, Wav2Vec2, ViT, ResNet or DenseNet; all by default")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--share", type=float, default=1, help="of the usual number of inputs")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine, with --threads 1")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    print(f"transformers {transformers.__version__}, PyTorch {torch.__version__}, threads: {options.threads}\n")
    print("| Encoder | Inputs | Peer | Droll: time, ratio, lowest cosine | Droll in float32 | Loading of each, s |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        for name, (case, batch_sizes) in make_cases(Path(temporary), options.share).items():
            if name in options.encoders or not options.encoders:
                cells = compare(Path(temporary), case, batch_sizes, options.threads, options.cpu_time)
                print("|", " | ".join([name, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()

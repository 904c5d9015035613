"""Times `droll text predict` with both default models beside transformers, and times the linguistic features.

Droll is timed as a whole process, with loading, n-grams and heads. transformers only encodes the same texts with the
same layers of the same encoder, once as a whole process would and once without imports and loading; the best batch size
counts. It needs the folder `shared` beside the checkout.
"""

import argparse
import csv
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared/data/text"
ENCODER = "google-bert/bert-base-uncased"
# Droll's tuned layers, and how many layers that model computes in all.
MODELS = {"frozen": (0, 12), "tuned": (4, 8)}


def first_rows(name: str, count: int, target: Path) -> list[str]:
    with (DATA / name).open(newline="") as source, target.open("w", newline="") as copy:
        rows = list(csv.reader(source))[: count + 1]
        csv.writer(copy).writerows(rows)
    return [row[0] for row in rows[1:]]


def droll_seconds(*words: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run([ROOT / "build/bin/droll", "text", *words], check=True, capture_output=True)
    return time.perf_counter() - start


def peer_seconds(texts: list[str], batch_sizes: list[int], layers: int) -> tuple[float, float]:
    """To start, and to encode."""
    start = time.perf_counter()
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(ENCODER)
    model = transformers.AutoModel.from_pretrained(ENCODER, num_hidden_layers=layers)
    starting = time.perf_counter() - start
    times = []
    for size in batch_sizes:
        start = time.perf_counter()
        with torch.inference_mode():
            for first in range(0, len(texts), size):
                some = texts[first : first + size]
                model(**tokenizer(some, padding=True, truncation=True, max_length=100, return_tensors="pt"))
        times.append(time.perf_counter() - start)
    return starting, min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", type=int, default=1000)
    parser.add_argument("--batches", type=int, nargs="+", default=[16, 32])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        known, table, model = (Path(temporary) / name for name in ("known.csv", "table.csv", "model"))
        first_rows("colbert_train.csv", 100, known)
        texts = first_rows("colbert_dev.csv", arguments.texts, table)
        print(f"| {len(texts)} texts | Droll, s | Texts a second | transformers, s | Already loaded, s | Faster by |")
        print("|---|---|---|---|---|---|")
        for name, (tuned, layers) in MODELS.items():
            droll_seconds("train", known, "-o", model, "--encoder", ENCODER, "--no-cache", "--tune", str(tuned))
            ours = droll_seconds("predict", model, table)
            # A new process each time, so that the imports count.
            with ProcessPoolExecutor(1) as process:
                starting, encoding = process.submit(peer_seconds, texts, arguments.batches, layers).result()
            whole = starting + encoding
            print(
                f"| {name} | {ours:.1f} | {len(texts) / ours:.0f} | {whole:.1f} | {encoding:.1f} | "
                f"{whole / ours:.1f}×, {encoding / ours:.1f}× |"
            )
        features = droll_seconds("features", table)
        print(f"| `droll text features` | {features:.1f} | {len(texts) / features:.0f} | | | |")


if __name__ == "__main__":
    main()

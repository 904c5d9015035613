#!/usr/bin/python3
"""Scores the recipes `passau` and `aligned` of the built `droll` against the truth of simulated studies.

Prints a Markdown table of means over the seeds, and the CCC on real raters. Exits with 1 if `aligned` does not halve
the error of `passau` or misses a relative lag by 0.1 s on the default studies, loses in any row, or stays under a CCC
of .93. "Worst lag" is the largest error of a lag relative to the mean of all raters, and "worst pair" that of the
difference of two lags, both over all seeds. The simulator needs NumPy and pandas.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean, pvariance

ROOT = Path(__file__).resolve().parent.parent
LEAST_OVERLAP = 0.25  # Seconds of a true moment that make a window truly humorous.

# The simulator's arguments. Rows that vary one setting are of three hours, to save time.
SCENARIOS = {
    "default": "",
    "no lag": "--hours 3 --lags 0 0",
    "long lags": "--hours 3 --lags 0.3 4.5",
    "all slow": "--hours 3 --lags 1 2",
    "little jitter": "--hours 3 --jitter 0.1",
    "much jitter": "--hours 3 --jitter 1",
    "short moments": "--hours 3 --event 1",
    "long moments": "--hours 3 --event 8",
    "2 raters": "--hours 3 --raters 2",
    "3 raters": "--hours 3 --raters 3",
    "25 raters": "--hours 3 --raters 25",
    "small study": "--hours 1",
}

Rows = list[dict[str, str]]


@dataclass(frozen=True)
class Score:
    passau: float
    aligned: float
    lag_errors: list[float]
    lags_unknown: int
    fastest_lag: float


def read(path: Path) -> Rows:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def gold(droll: Path, out: Path, *arguments: str | Path) -> Rows:
    subprocess.run([droll, "gold", *arguments, "-o", out], check=True, capture_output=True)
    return read(out)


def f1(windows: Rows, truth: Rows) -> float:
    """A window whose label is missing counts as not humorous."""
    moments = defaultdict(list)
    for row in truth:
        moments[row["video"]].append((float(row["start"]), float(row["end"])))
    both = either = 0
    for row in windows:
        start, end = float(row["start"]), float(row["end"])
        true = any(min(end, last) - max(start, first) >= LEAST_OVERLAP for first, last in moments[row["video"]])
        said = row["humor"] == "1"
        both += true and said
        either += true + said
    return 2 * both / either


def score(droll: Path, study: Path, *arguments: str | Path) -> Score:
    truth = read(study / "truth.csv")
    passau, aligned = (
        f1(gold(droll, study / f"{recipe}.csv", study / "ratings", "--recipe", recipe, *arguments), truth)
        for recipe in ("passau", "aligned")
    )
    learned = json.loads((study / "aligned.recipe.json").read_text(encoding="utf-8"))["learned"]["raters"]
    lags = {row["rater"]: float(row["lag"]) for row in read(study / "lags.csv")}
    errors = [learned[rater]["lag"] - lag for rater, lag in lags.items() if learned[rater]["lag"] is not None]
    return Score(passau, aligned, errors, len(lags) - len(errors), min(lags.values()))


def score_told(droll: Path, study: Path, plain: Score) -> Score:
    """As if the fastest rater's own lag had been measured."""
    recipe = study / "told.json"
    recipe.write_text(json.dumps({"method": "aligned", "fastest_lag": plain.fastest_lag}), encoding="utf-8")
    windows = gold(droll, study / "told.csv", study / "ratings", "--clips", study / "clips.csv", "--recipe", recipe)
    return replace(plain, aligned=f1(windows, read(study / "truth.csv")))


def run_scenario(droll: Path, shared: Path, name: str, seeds: list[int]) -> dict[str, list[Score]]:
    rows = defaultdict(list)
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            study = Path(folder)
            simulator = [sys.executable, "-B", str(shared / "tools/simulate_study.py"), folder, "--seed", str(seed)]
            subprocess.run(simulator + SCENARIOS[name].split(), check=True)
            plain = score(droll, study, "--clips", study / "clips.csv")
            rows[name].append(plain)
            if name == "default":
                rows["default, without clips"].append(score(droll, study))
                rows["default, given `fastest_lag`"].append(score_told(droll, study, plain))
    return rows


def report(name: str, scores: list[Score]) -> bool:
    """Prints the row, and returns whether it meets its mark."""
    passau, aligned = fmean(each.passau for each in scores), fmean(each.aligned for each in scores)
    ratio = (1 - aligned) / (1 - passau)
    errors = [each.lag_errors for each in scores if each.lag_errors]
    lag_error = max((abs(error - fmean(study)) for study in errors for error in study), default=0)
    pair_error = max((max(study) - min(study) for study in errors), default=0)
    unknown = sum(each.lags_unknown for each in scores)
    label = f"{name} (`{SCENARIOS[name]}`)" if SCENARIOS.get(name) else name
    lags = f"{lag_error:.2f} | {pair_error:.2f}" + (f"; lags not found: {unknown}" if unknown else "")
    print(f"| {label} | {passau:.3f} | {aligned:.3f} | {ratio:.2f} | {lags} |", flush=True)
    return ratio <= 0.5 and lag_error <= 0.1 and not unknown if name == "default" else ratio < 1


def green_concordance(droll: Path, shared: Path, recipe: str) -> float:
    green = shared / "data/ratings/green"
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--range", "0:1", "--rate", "10", "--recipe", recipe]
        frames = gold(droll, Path(folder) / "green.csv", green / "ratings", *flags)
    truth = read(green / "truth/TaskB.csv")
    pairs = [(float(a["value"]), float(b["Data"])) for a, b in zip(frames, truth, strict=False) if a["value"]]
    x, y = zip(*pairs, strict=True)
    covariance = fmean(a * b for a, b in pairs) - fmean(x) * fmean(y)
    return float(2 * covariance / (pvariance(x) + pvariance(y) + (fmean(x) - fmean(y)) ** 2))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--droll", type=Path, default=ROOT / "build/bin/droll")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared")
    parser.add_argument("--seeds", type=int, nargs="+", default=range(101, 111), help="of the default studies")
    parser.add_argument("--variants", type=int, default=3, help="how many of the seeds the other rows use")
    args = parser.parse_args()
    seeds = list(args.seeds)

    print("| Simulated studies | F1 `passau` | F1 `aligned` | Ratio of 1 − F1 | Worst lag, s | Worst pair, s |")
    print("|---|---|---|---|---|---|")
    met = []
    defaults: list[Score] = []
    for scenario in SCENARIOS if args.variants else ["default"]:
        rows = run_scenario(
            args.droll, args.shared, scenario, seeds if scenario == "default" else seeds[: args.variants]
        )
        met += [report(name, scores) for name, scores in rows.items()]
        defaults += rows.get("default", [])
    by_lag = sorted((each.fastest_lag, each.aligned) for each in defaults)
    print("\nThe fastest rater's lag, and F1:", ", ".join(f"{lag:.2f} s {value:.3f}" for lag, value in by_lag))
    continuous, aligned = (green_concordance(args.droll, args.shared, recipe) for recipe in ("continuous", "aligned"))
    print(f"CCC with the truth of `green`: continuous {continuous:.4f}, aligned {aligned:.4f}")
    return 0 if all(met) and aligned >= 0.93 else 1


if __name__ == "__main__":
    sys.exit(main())

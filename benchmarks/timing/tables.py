"""Prints the figures as Markdown, and collects what misses its aim."""

from collections.abc import Iterable, Mapping

from timing.commands import Cost
from timing.window import Action

LONGEST_STALL_MS = 100
# Ten times the data no longer fit the processor's caches, and a single run varies.
GROWTH_ALLOWANCE = 1.25
# Under this the clock's steps and chance decide the ratio.
SHORTEST_JUDGED_SECONDS = 0.25


def print_row(cells: Iterable[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_head(cells: list[str]) -> None:
    print()
    print_row(cells)
    print("|---" * len(cells) + "|")


def seconds_text(seconds: float) -> str:
    return f"{seconds:.{2 if seconds < 10 else 1}f} s"


class Tables:
    def __init__(self, usual: str, large: str, input_growth: float | None) -> None:
        """The growth is from the size `usual` to the size `large`; None unless both were run."""
        self.usual, self.large, self.input_growth = usual, large, input_growth
        self.misses: list[str] = []

    def judged(self, text: str, missed: bool, what: str) -> str:
        if missed:
            self.misses.append(f"{what}: {text}")
        return f"**{text}**" if missed else text

    def growth(self, before: float, after: float, what: str, least: float = 0) -> str:
        ratio = after / max(before, 1e-4)
        too_fast = after > least and ratio > GROWTH_ALLOWANCE * (self.input_growth or ratio)
        return self.judged(f"{ratio:.1f}×", too_fast, what)

    def print_commands(self, by_size: Mapping[str, Mapping[str, Cost | None]]) -> None:
        print_head(["Command", *by_size, "Growth of CPU time", "of memory"])
        for name in {name: None for costs in by_size.values() for name in costs}:
            cells = []
            for size, costs in by_size.items():
                if cost := costs.get(name):
                    cells.append(f"{seconds_text(cost.seconds)}, {cost.megabytes:.0f} MB")
                else:
                    cells.append(self.judged("failed", True, f"{name}, {size}") if name in costs else "")
            usual, large = (by_size.get(size, {}).get(name) for size in (self.usual, self.large))
            growths = ["", ""]
            if usual and large:
                growths = [
                    self.growth(usual.cpu_seconds, large.cpu_seconds, f"{name}, time", SHORTEST_JUDGED_SECONDS),
                    self.growth(usual.megabytes, large.megabytes, f"{name}, memory"),
                ]
            print_row([name, *cells, *growths])

    def print_window(self, by_size: Mapping[str, Mapping[str, Action]]) -> None:
        print_head(["Action, in ms: until the result / longest stall (its CPU time)", *by_size, "Growth of CPU time"])
        for name in {name: None for actions in by_size.values() for name in actions}:
            cells = [self.action_text(own.get(name), f"{name}, {size}") for size, own in by_size.items()]
            usual, large = (by_size.get(size, {}).get(name) for size in (self.usual, self.large))
            growth = ""
            if usual and large and usual.cpu > 0:
                growth = self.growth(usual.cpu, large.cpu, f"{name}, time", 1000 * SHORTEST_JUDGED_SECONDS)
            print_row([name, *cells, growth])
        peaks = [max((action.megabytes for action in own.values()), default=0) for own in by_size.values()]
        print_row(["Peak memory over all of these", *(f"{peak:.0f} MB" for peak in peaks), ""])

    def action_text(self, action: Action | None, what: str) -> str:
        if action is None:
            return ""
        result = f"{action.until_result:.0f}" if action.until_result > 0 else "–"
        if action.stall == 0:
            return result
        stall = f"{action.stall:.0f} ({action.stall_cpu:.0f})"
        return f"{result} / {self.judged(stall, action.stall > LONGEST_STALL_MS, f'{what}, stall')}"

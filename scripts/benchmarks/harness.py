"""Runs commands side by side and prints what they cost."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Iterable, Sequence, Union

Command = Sequence[Union[str, Path]]
PEER = "print<func-properties>"


@dataclass
class Cost:
    wall: float
    cpu: float
    megabytes: float

    def memory(self) -> str:
        return f"{self.megabytes:,.0f}"


def run(command: Command, statuses: Sequence[int] = (0,)) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in statuses:
        raise SystemExit(f"status {child.returncode}: {' '.join(map(str, command))}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


@dataclass
class Bench:
    build: Path
    corpus: Path
    programs: Path  # The corpus itself, or its held-out part.
    scratch: Path
    runs: int

    def tool(self, *arguments: Union[str, Path]) -> Command:
        return [self.build / "ir-summary", *arguments]

    def opt(self, passes: str, module: Path, plugin: str = "") -> Command:
        load = [f"-load-pass-plugin={self.build}/lib{plugin}.so"] if plugin else []
        return ["opt", *load, "-disable-output", f"-passes={passes}", module]

    def ours(self, passes: str, module: Path) -> Command:
        return self.opt(passes, module, "IRSummary")

    def modules(self, folder: str = "modules") -> list[Path]:
        return sorted((self.programs / folder).glob("*.bc"))

    def race(self, *commands: Command, statuses: Sequence[int] = (0,)) -> list[Cost]:
        """The best of several runs of each command, taking turns.

        Short commands are run more often, because they are noisier.
        """
        rounds: list[list[Cost]] = []
        start = time.perf_counter()
        while len(rounds) < self.runs or (
            time.perf_counter() - start < self.runs / 3 and len(rounds) < 10 * self.runs
        ):
            rounds.append([run(command, statuses) for command in commands])
        return [
            Cost(
                min(cost.wall for cost in costs),
                min(cost.cpu for cost in costs),
                min(cost.megabytes for cost in costs),
            )
            for costs in zip(*rounds)
        ]


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row("---", *["---:"] * (len(columns) - 1))


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f}" if seconds < 0.1 else f"{seconds * 1000:,.0f}"


def times(ratio: float) -> str:
    return f"{ratio:.2f}x"


def added(ratio: float) -> str:
    return f"{(ratio - 1) * 100:+.1f}%"


def means(rows: Iterable[Sequence[float]]) -> list[float]:
    """The geometric mean of each column."""
    return [geometric_mean(max(x, 1e-9) for x in column) for column in zip(*rows)]

"""How long explain takes, and how often it has an answer."""

import json
import random
import shutil
import subprocess
import time
from pathlib import Path
from typing import Any, Union

from .harness import Bench, heading, row, run, times

OLD, NEW = "clang-19", "clang-22"
SIDES = [f"--old={OLD}", f"--new={NEW}"]
# Each flag, and the pass that reads it.
PLANTED = {
    "-inline-threshold=0": "inline",
    "-force-vector-width=1": "loop-vectorize",
    "-slp-threshold=1000": "slp-vectorizer",
    "-unroll-runtime=false": "loop-unroll",
    "-disable-licm-promotion": "licm",
    "-enable-load-pre=false": "gvn",
    "-jump-threading-threshold=0": "jump-threading",
    "-disable-loop-idiom-all": "loop-idiom",
    "-rotation-max-header-size=0": "loop-rotate",
    "-instcombine-code-sinking=false": "instcombine",
}


def sources(bench: Bench) -> dict[str, list[str]]:
    """Each program's source, and then its flags."""
    files = sorted((bench.programs / "commands").iterdir())
    return {path.name: path.read_text().splitlines() for path in files}


def records(bench: Bench, *words: Union[str, Path]) -> tuple[int, list[Any]]:
    done = subprocess.run(
        bench.tool(words[0], "--format=json", *words[1:]), capture_output=True
    )
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def growth(change: Any) -> int:
    return int(change["after"]["instructions"] - change["before"]["instructions"])


def changes(bench: Bench, words: list[str], sides: list[str]) -> list[Any]:
    _, found = records(bench, "diff", words[0], *sides, "--", "-O2", *words[1:])
    return [c for c in found if c["status"] == "changed" and abs(growth(c)) >= 3]


def explain(
    bench: Bench, words: list[str], change: Any, *options: str
) -> tuple[int, list[Any]]:
    asked = [f"--function={change['name']}", "--rule=instructions", *options]
    return records(bench, "explain", words[0], *asked, "--", "-O2", *words[1:])


def reproduces(folder: Path) -> bool:
    """Whether the saved commands run, and give different IR."""
    if not folder.exists() or subprocess.run([folder / "commands.sh"]).returncode:
        return False
    texts = [
        subprocess.check_output(["opt", "-S"], input=path.read_bytes())
        for path in folder.glob("*.out.ll")
    ]
    return texts[0] != texts[1]


def accuracy(bench: Bench) -> None:
    heading(
        f"`explain`, {OLD} against {NEW}",
        *("input", "functions", "add up", "all named", "reproduced"),
        *("two compiles (s)", "explain, median", "worst"),
    )
    programs = sources(bench)
    saved = bench.scratch / "saved"
    for name, words in programs.items():
        plain = sum(
            run([clang, "-w", "-O2", "-c", *words[1:], words[0], "-o/dev/null"]).wall
            for clang in (OLD, NEW)
        )
        found = changes(bench, words, SIDES)
        count = min(len(found), 50 // len(programs) + 1)
        sample = random.Random(1).sample(found, count)
        tally, ratios = [0, 0, 0], []
        for change in sample:
            shutil.rmtree(saved, ignore_errors=True)
            start = time.perf_counter()
            status, causes = explain(bench, words, change, *SIDES, f"--save={saved}")
            ratios.append((time.perf_counter() - start) / plain)
            total = sum(c["change"] for c in causes)
            tally[0] += not status and total == growth(change)
            tally[1] += not status and all(c["pass"] for c in causes)
            tally[2] += reproduces(saved)
        ratios.sort()
        row(
            *(name, str(len(sample)), *map(str, tally), f"{plain:.1f}"),
            *(times(ratios[len(ratios) // 2]), times(ratios[-1])),
        )


def planted(bench: Bench) -> None:
    heading("`explain` of a planted flag", "flag", "function", "passes named", "right")
    words = next(iter(reversed(sources(bench).values())))
    for flag, guilty in PLANTED.items():
        sides = [f"--old={NEW}", f"--new={NEW} -mllvm {flag}"]
        change = changes(bench, words, sides)[0]
        _, causes = explain(bench, words, change, *sides)
        named = list(dict.fromkeys(str(cause["pass"]) for cause in causes))
        right = "yes" if named[:1] == [guilty] else "no"
        row(f"`{flag}`", change["name"], ", ".join(named), right)

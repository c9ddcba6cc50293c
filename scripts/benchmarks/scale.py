"""Saved records by the million, beside DuckDB.

No Debian package holds that many functions. So real records are repeated under
new names: of modules, of functions and of callees.
"""

import json
import re
import zlib
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path
from typing import Any, Sequence

from .harness import Bench, Command, Cost, heading, ms, row, run, times

# Stands where each repeat puts its own number.
MARK = "\0"
# The namespaces of the C++ programs. Functions of `std` alone stay copies.
NAMESPACES = re.compile(r"7testing|5Catch")


def marked(name: str) -> str:
    if name.startswith("_Z"):
        return NAMESPACES.sub(f"7n{MARK}", name)
    return f"{name}_{MARK}"


def template(record: Any, edit: bool, rename: bool) -> str:
    record["module"] = f"{MARK}/{MARK}{Path(record['module']).name}"
    if rename and "name" in record:
        record["name"] = marked(record["name"])
        for holder in (record, *record.get("work", {}).get("loops", [])):
            if "callees" in holder:
                holder["callees"] = sorted(map(marked, holder["callees"]))
    # A tenth of the functions grow, and a tenth of those call something new.
    lot = zlib.crc32(record.get("name", "").encode()) % 100
    if edit and record["kind"] == "function" and lot < 10:
        record["metrics"]["instructions"] += 1
        record["opcodes"]["call"] = record["opcodes"].get("call", 0) + 1
        record["fingerprint"] = record["fingerprint"][::-1]
        record["callees"] += ["new_callee"] * (lot == 0)
    return json.dumps(record, separators=(",", ":")).replace("\\u0000", MARK) + "\n"


def write_repeats(
    sample: Path, path: Path, size: int, edit: bool, rename: bool
) -> None:
    modules: list[list[str]] = []
    last = None
    for record in map(json.loads, sample.read_text().splitlines()):
        # A module's steps and its functions stay together.
        if record["module"] != last:
            modules.append([])
        last = record["module"]
        modules[-1].append(template(record, edit, rename))
    texts = ["".join(lines) for lines in modules]
    with path.open("w") as out:
        for number, text in ((n, text) for n in count() for text in texts):
            if size <= 0:
                return
            size -= text.count('"kind":"function"')
            out.write(text.replace(MARK, f"{number:06}"))


def repeated(sample: Path, size: int, edit: bool = False, rename: bool = True) -> Path:
    """A file of whole modules like those of `sample`, with `size` functions."""
    path = sample.with_name("edited.jsonl" if edit else "repeated.jsonl")
    # A child's peak memory starts at its parent's, so this process must stay small.
    with ProcessPoolExecutor(1) as helper:
        helper.submit(write_repeats, sample, path, size, edit, rename).result()
    return path


def cpp_program(bench: Bench) -> str:
    return "gtest" if bench.programs == bench.corpus else "catch2"


def saved(bench: Bench, program: Path, *options: str) -> Path:
    path = bench.scratch / f"{program.stem}.jsonl"
    run(bench.tool("show", program, *options, "--format=json", "-o", path))
    return path


def samples(bench: Bench, *options: str) -> dict[str, Path]:
    cpp = bench.programs / f"modules/{cpp_program(bench)}-O2.bc"
    return {
        "C": saved(bench, bench.corpus / "postgresql", *options),
        "C++": saved(bench, cpp, *options),
    }


def duckdb_typed_ranking(records: Path) -> Command:
    """It is told the types and asked for two keys, which is its quickest."""
    query = f"""
        SET threads = 2;
        SELECT name, metrics.instructions AS size FROM read_json('{records}', columns =
            {{name: 'VARCHAR', metrics: 'STRUCT(instructions INTEGER)'}})
        ORDER BY size DESC LIMIT 20"""
    return ["duckdb", "-c", query]


def duckdb_ranking(records: Path) -> Command:
    query = f"""
        SET threads = 2;
        SELECT name, metrics.instructions AS size FROM '{records}'
        ORDER BY size DESC LIMIT 20"""
    return ["duckdb", "-c", query]


def cells(costs: list[Cost]) -> list[str]:
    return [cell for cost in costs for cell in (ms(cost.wall), cost.memory())]


def top(bench: Bench) -> None:
    heading(
        "`top` on 190,000 brief records",
        *("code", "file (MB)", "`top` (ms)", "MB", "DuckDB (ms)", "MB"),
        *("given the types (ms)", "MB", "speed-up"),
    )
    for code, sample in samples(bench, "--brief").items():
        path = repeated(sample, 190_000)
        ours, *peers = bench.race(
            bench.tool("top", path, "--jobs=2"),
            duckdb_ranking(path),
            duckdb_typed_ranking(path),
        )
        speed = " and ".join(times(peer.wall / ours.wall) for peer in peers)
        row(code, f"{path.stat().st_size / 1e6:.0f}", *cells([ours, *peers]), speed)


def formats(bench: Bench) -> None:
    forms = ("text", "json", "markdown", "csv", "html")
    heading("190,000 brief records of C++: wall ms, and MB", "command", *forms)
    sample = samples(bench, "--brief")["C++"]
    old, new = (repeated(sample, 190_000, edit) for edit in (False, True))
    commands: dict[str, list[Path]] = {
        "show": [old],
        "top": [old],
        "top --by=template": [old],
        "diff": [old, new],
        "check": [old, new],
    }
    for name, files in commands.items():
        offered = forms[:-1] if name == "check" else forms
        views = (bench.tool(*name.split(), *files, f"--format={f}") for f in offered)
        costs = bench.race(*views, statuses=(0, 1))
        row(f"`{name}`", *(f"{ms(cost.wall)}; {cost.memory()}" for cost in costs))


def compare(bench: Bench, sizes: Sequence[int] = (100_000, 1_000_000)) -> None:
    heading(
        "Two builds, a tenth of the functions changed",
        *("code", "functions a side", "`diff` (ms)", "MB", "`check` (ms)", "MB"),
    )
    for code, sample in samples(bench, "--brief").items():
        for size in sizes:
            sides = [repeated(sample, size, edit) for edit in (False, True)]
            views = [bench.tool(view, *sides, "--jobs=2") for view in ("diff", "check")]
            row(code, f"{size:,}", *cells(bench.race(*views, statuses=(0, 1))))


def compare_ten_million(bench: Bench) -> None:
    compare(bench, [10_000_000])


def traced_build(bench: Bench, modules: int) -> Path:
    """Repeats the traces of GoogleTest's files."""
    folder = bench.scratch / "traced"
    gtest = bench.corpus / "src/googletest/usr/src/googletest/googletest"
    files = [path for path in gtest.glob("src/gtest*.cc") if path.stem != "gtest-all"]
    build: Command = ["clang", "-O2", "-w", "-c", f"-I{gtest}", f"-I{gtest}/include"]
    in_scratch: Command = ["env", "-C", bench.scratch]
    record = bench.tool("record", "--trace", "-o", folder, "--", *in_scratch)
    run([*record, *build, *files])
    sample = bench.scratch / "traced.jsonl"
    run(["sh", "-c", 'cat "$0"/*.jsonl >"$1"', folder, sample])
    with sample.open() as lines:
        functions = sum('"kind":"function"' in line for line in lines)
    return repeated(sample, functions * modules // len(files))


def selections(bench: Bench) -> None:
    heading("Reading much to keep little", "work", "file (MB)", "wall (ms)", "MB")

    def measure(work: str, view: str, path: Path, *options: str) -> None:
        costs = bench.race(bench.tool(view, path, *options, "--jobs=2"))
        row(f"`{view}` {work}", f"{path.stat().st_size / 1e6:,.0f}", *cells(costs))

    names = {"C": "ExecInitNode_000000", "C++": "n000000::Message::Message"}
    for code, sample in samples(bench).items():
        for size in (18_000, 180_000):
            work = f"of one function in {size:,} full records of {code}"
            measure(work, "show", repeated(sample, size), f"--function={names[code]}")

    program = cpp_program(bench)
    sample = saved(bench, bench.programs / f"modules/{program}-O0.bc", "--brief")
    lines = sample.read_text().splitlines(keepends=True)
    lines = [line for line in lines if not re.search('"(external|local)"', line)]
    sample.write_text("".join(lines))
    copies = repeated(sample, 300_000, rename=False)
    measure(f"of {len(lines) - 2:,} functions in 300,000 copies", "top", copies)

    traces = traced_build(bench, 100)
    for view in ("trace", "top"):
        measure("of 100 traced C++ modules", view, traces)

"""Whole projects: a Cargo build, and a compile database."""

import json
import shlex

from .harness import Bench, added, heading, row, times


def cargo(bench: Bench) -> None:
    heading("`record` of a Cargo build", "options", "wall (s)", "wall", "CPU")
    target, records = bench.scratch / "target", bench.scratch / "records"
    build = ["cargo", "build", "--release", "--offline", f"--target-dir={target}"]
    build.append(f"--manifest-path={bench.corpus}/crates/Cargo.toml")
    clean = ["sh", "-c", f'rm -rf {target} {records} && exec "$@"', "sh"]
    choices: list[list[str]] = [[], ["--source"], ["--trace"]]
    plain, *ours = bench.race(
        [*clean, *build],
        *([*clean, *bench.tool("record", "-o", records, *c, *build)] for c in choices),
    )
    row("no `record`", f"{plain.wall:.1f}", "", "")
    for options, cost in zip(choices, ours):
        ratios = (cost.wall / plain.wall, cost.cpu / plain.cpu)
        row(" ".join(options) or "none", f"{cost.wall:.1f}", *map(added, ratios))


def database(bench: Bench) -> None:
    heading("`top -p`, against compiling to objects", "objects (s)", "top", "speed-up")
    entries = []
    for path in sorted((bench.programs / "commands").iterdir()):
        source, *flags = path.read_text().splitlines()
        words = ["clang", "-w", "-O2", *flags, "-c", source, "-o", "/dev/null"]
        entries.append({"directory": "/", "file": source, "command": shlex.join(words)})
    (bench.scratch / "compile_commands.json").write_text(json.dumps(entries))
    commands = bench.scratch / "commands"
    commands.write_text("\0".join(entry["command"] for entry in entries))
    peer, ours = bench.race(
        ["xargs", "-0", "-a", commands, "-P2", "-n1", "sh", "-c"],
        bench.tool("top", "-p", bench.scratch, "--jobs=2"),
    )
    row(f"{peer.wall:.1f}", f"{ours.wall:.1f}", times(peer.wall / ours.wall))

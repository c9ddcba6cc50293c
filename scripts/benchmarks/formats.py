"""Every subcommand and pass, in every format, on three sizes of held-out code."""

from pathlib import Path
from typing import Sequence

from .harness import PEER, Bench, Command, heading, row, times
from .plugin import largest_function
from .tool import one_function

FORMATS = ("text", "json", "markdown", "csv", "html")
WITH_CODE = FORMATS[:3]
O1 = "default<O1>"


def groups(
    bench: Bench, old: Path, new: Path, raw: Path
) -> list[tuple[Command, dict[str, Command]]]:
    """Each peer, with the commands that answer the same question."""

    def formats(name: str, forms: Sequence[str], *files: Path) -> dict[str, Command]:
        return {
            f"{name}, {form}": bench.tool(*name.split(), *files, f"--format={form}")
            for form in forms
        }

    def passes(name: str, inner: str, module: Path) -> dict[str, Command]:
        return {
            f"{name} pass, {form}": bench.ours(f"{name}<format={form}>{inner}", module)
            for form in ("text", "json")
        }

    name = largest_function(bench, old)
    graph = [f"-cfg-func-name={name}", f"-cfg-dot-filename-prefix={bench.scratch}/cfg"]
    return [
        (
            bench.opt(PEER, old),
            passes("ir-summary", "", old)
            | formats("show", FORMATS, old)
            | formats("show --brief", ["text", "json"], old)
            | formats("show --source", WITH_CODE, old)
            | formats("top", FORMATS, old)
            | formats("top --by=template", ["text"], old),
        ),
        (["opt", "-S", old], formats("show --ir", WITH_CODE, old)),
        (
            [*bench.opt("dot-cfg-only", old), *graph],
            {"graph, dot": bench.tool("graph", old, f"--function={name}")},
        ),
        (
            ["llvm-diff", old, new],
            formats("diff", FORMATS, old, new)
            | formats("diff --ir", WITH_CODE, old, new)
            | formats("check", [*FORMATS[:-1], "github"], old, new),
        ),
        (
            bench.opt(O1, raw),
            passes("ir-summary-diff", f"({O1})", raw)
            | passes("ir-summary-trace", f"({O1})", raw)
            | formats(f"trace --passes={O1}", FORMATS, raw),
        ),
    ]


def every_interface(bench: Bench) -> None:
    heading(
        "Speed against the peer (wall)", "command", "one function", "xxHash", "Catch2"
    )
    held_out = bench.corpus / "held-out"
    tiny = one_function(bench)
    inputs = [(tiny, tiny, tiny)] + [
        (
            held_out / f"modules/{name}-O2.bc",
            held_out / f"rebuilt/{name}.bc",
            held_out / f"unoptimised/{name}.bc",
        )
        for name in ("xxhash", "catch2")
    ]
    cells: dict[str, list[str]] = {}
    for files in inputs:
        for peer_command, commands in groups(bench, *files):
            peer, *ours = bench.race(peer_command, *commands.values(), statuses=(0, 1))
            for name, cost in zip(commands, ours):
                cells.setdefault(name, []).append(times(peer.wall / cost.wall))
    for name, ratios in cells.items():
        row(f"`{name}`", *ratios)

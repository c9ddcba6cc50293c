"""Every subcommand and pass, in every format, on three sizes of held-out code."""

from pathlib import Path

from .harness import PEER, Bench, Command, heading, row, times
from .tool import one_function

FORMATS = ("text", "json", "markdown", "csv", "html")
O1 = "default<O1>"


def groups(
    bench: Bench, old: Path, new: Path, raw: Path
) -> list[tuple[Command, dict[str, Command]]]:
    """Each peer, with the commands that answer the same question."""

    def formats(name: str, *arguments: Path, count: int = 5) -> dict[str, Command]:
        return {
            f"{name}, {form}": bench.tool(*name.split(), *arguments, f"--format={form}")
            for form in FORMATS[:count]
        }

    def passes(name: str, inner: str, module: Path) -> dict[str, Command]:
        return {
            f"{name} pass, {form}": bench.ours(f"{name}<format={form}>{inner}", module)
            for form in FORMATS[:2]
        }

    return [
        (
            bench.opt(PEER, old),
            passes("ir-summary", "", old)
            | formats("show", old)
            | formats("top", old)
            | formats("top --by=template", old, count=1),
        ),
        (
            ["llvm-diff", old, new],
            formats("diff", old, new) | formats("check", old, new, count=4),
        ),
        (
            bench.opt(O1, raw),
            passes("ir-summary-diff", f"({O1})", raw)
            | passes("ir-summary-trace", f"({O1})", raw)
            | formats(f"trace --passes={O1}", raw),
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

"""What the plugin adds to the time of opt and of a build."""

import json
import shlex
import subprocess
from pathlib import Path

from .harness import PEER, Bench, Command, added, heading, means, ms, row, run, times

REPEATS = 20


def summary_pass(bench: Bench) -> None:
    heading(
        "Time in the pass (CPU ms)",
        *("input", "bare walk", "ir-summary", f"`{PEER}`", "speed-up"),
    )

    def repeated(name: str) -> str:
        return ",".join([f"function({name},invalidate<all>)"] * REPEATS)

    ratios = []
    for module in bench.modules() + list(bench.programs.glob("postgresql.bc")):
        idle, *costs = bench.race(
            bench.ours(repeated("no-op-function"), module),
            bench.opt(repeated("bare-walk"), module, "BareWalk"),
            bench.ours(repeated("ir-summary"), module),
            bench.ours(repeated(PEER), module),
        )
        walk, ours, peer = ((cost.cpu - idle.cpu) / REPEATS for cost in costs)
        ratios.append([peer / ours])
        row(module.stem, ms(walk), ms(ours), ms(peer), times(peer / ours))
    row("geometric mean", "", "", "", *map(times, means(ratios)))


def trace(bench: Bench) -> None:
    heading(
        "Tracing `default<O2>`, with times",
        *("input", "untraced (CPU ms)", "text", "JSON", "memory, text", "memory, JSON"),
    )
    ratios = []
    for module in bench.modules("unoptimised"):
        plain, *traced = bench.race(
            bench.opt("default<O2>", module),
            *(
                bench.ours(
                    f"ir-summary-trace<sort=time;format={form};"
                    f"output={bench.scratch}/trace>(default<O2>)",
                    module,
                )
                for form in ("text", "json")
            ),
        )
        ratios.append(
            [cost.cpu / plain.cpu for cost in traced]
            + [cost.megabytes / plain.megabytes for cost in traced]
        )
        row(module.stem, ms(plain.cpu), *map(added, ratios[-1]))
    row("geometric mean", "", *map(added, means(ratios)))


def largest_function(bench: Bench, module: Path) -> str:
    command = bench.tool("top", module, "--limit=1", "--format=json")
    return str(json.loads(subprocess.check_output(command))["name"])


def run_patiently(command: Command, untraced: float) -> tuple[float, str]:
    """The wall time of a peer that can take many minutes, and "over " if stopped."""
    limit, timed_out = 5 * untraced, 124
    wall = run(["timeout", f"{limit}", *command], (0, timed_out)).wall
    return wall, "over " if wall >= limit else ""


def trace_ir(bench: Bench) -> None:
    heading(
        "The hunks of the largest function: wall ms added to `default<O2>`",
        *("input", "untraced", "`-print-changed=diff`", "`trace --ir`", "speed-up"),
    )
    for module in bench.modules("unoptimised"):
        name = largest_function(bench, module)
        command = bench.opt("default<O2>", module)
        plain, ours = bench.race(
            command, bench.tool("trace", module, f"--function={name}", "--ir")
        )
        changed = [*command, "-print-changed=diff", f"-filter-print-funcs={name}"]
        peer, over = run_patiently(changed, plain.wall)
        extra = [peer - plain.wall, ours.wall - plain.wall]
        # Below a hundredth of the compile, the difference is noise.
        speed = extra[0] / max(extra[1], plain.wall / 100)
        cells = [over + ms(extra[0]), ms(extra[1]), over + times(speed)]
        row(module.stem, ms(plain.wall), *cells)


def print_changed(bench: Bench) -> None:
    heading("`-print-changed=quiet` on `default<O2>`", "input", "time against untraced")
    for module in bench.modules("unoptimised"):
        command = bench.opt("default<O2>", module)
        plain = run(command).wall
        peer, over = run_patiently([*command, "-print-changed=quiet"], plain)
        row(module.stem, over + times(peer / plain))


def record(bench: Bench) -> None:
    heading(
        "`record` on an -O2 build",
        *("build", "plain (CPU ms)", "record", "--source", "--trace"),
    )
    source = bench.corpus / "src"
    gtest = source / "googletest/usr/src/googletest/googletest"
    files = [
        source / "duktape-dev/usr/share/duktape/duktape.c",
        source / "stb.c",
        *(path for path in gtest.glob("src/gtest*.cc") if path.stem != "gtest-all"),
    ]
    includes = [source / "libstb-dev/usr/include", gtest, gtest / "include"]
    flags = shlex.join(["-O2", "-w", "-c", *(f"-I{path}" for path in includes)])
    (bench.scratch / "Makefile").write_text(
        f"all: {' '.join(path.stem for path in files)}\n"
        + "".join(
            f"{path.stem}:\n\tclang {flags} {shlex.quote(str(path))}\n"
            for path in files
        )
    )
    make: Command = ["make", "-j2", "-C", bench.scratch]

    def recorded(*options: str) -> Command:
        out = bench.scratch / "records"
        command = bench.tool("record", "-o", out, *options, "--", *make)
        return ["sh", "-c", '"$@" && rm -r "$0"', out, *command]

    plain, *costs = bench.race(
        make, recorded(), recorded("--source"), recorded("--trace")
    )
    row(
        f"Duktape, stb and GoogleTest: {len(files)} files",
        ms(plain.cpu),
        *(added(cost.cpu / plain.cpu) for cost in costs),
    )

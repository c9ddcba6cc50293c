"""The tool's wall time, beside opt and llvm-diff."""

from pathlib import Path

from . import report
from .harness import PEER, Bench, heading, means, ms, row, times


def one_function(bench: Bench) -> Path:
    path = bench.scratch / "one.ll"
    path.write_text("define i32 @same(i32 %x) {\n  ret i32 %x\n}\n")
    return path


def one_module(bench: Bench) -> None:
    heading(
        f"One module, against `opt` with `{PEER}`",
        *("input", "opt (ms)", "show", "top", "memory, show", "memory, top"),
    )

    def compare(name: str, module: Path) -> list[float]:
        views = [bench.tool(view, module) for view in ("show", "top")]
        peer, *ours = bench.race(bench.opt(PEER, module), *views)
        ratios = [peer.wall / cost.wall for cost in ours]
        ratios += [cost.megabytes / peer.megabytes for cost in ours]
        row(name, ms(peer.wall), *cells(ratios))
        return ratios

    def cells(ratios: list[float]) -> list[str]:
        return [*map(times, ratios[:2]), *(f"{ratio:.0%}" for ratio in ratios[2:])]

    modules = bench.modules() + list(bench.programs.glob("postgresql.bc"))
    row("geometric mean", "", *cells(means([compare(m.stem, m) for m in modules])))
    compare("one function", one_function(bench))


def by_source(bench: Bench) -> None:
    views = ("top --by=inlined", "top --by=line", "show --source", "show --source --ir")
    heading(
        f"Modules with debug info, against `opt` with `{PEER}`",
        *("input", "opt (ms)", *views),
    )
    for module in bench.modules():
        if module.stem.endswith("g"):
            peer, *ours = bench.race(
                bench.opt(PEER, module),
                *(bench.tool(*view.split(), module) for view in views),
            )
            row(module.stem, ms(peer.wall), *(times(peer.wall / c.wall) for c in ours))


def many_modules(bench: Bench) -> None:
    heading("`top` on PostgreSQL's modules", "command", "wall (ms)", "MB", "speed-up")
    folder = bench.corpus / "postgresql"
    listing = bench.scratch / "modules"
    files = [path for path in folder.rglob("*.bc") if ".index" not in path.suffixes]
    listing.write_text("\0".join(map(str, files)))
    peer, ours = bench.race(
        ["xargs", "-0", "-a", listing, "-P2", "-n1", *bench.opt(PEER, folder)[:-1]],
        bench.tool("top", folder, "--jobs=2"),
    )
    for name, cost in ((f"{len(files)} × `opt`, `xargs -P2`", peer), ("`top`", ours)):
        row(name, ms(cost.wall), f"{cost.megabytes:.0f}", times(peer.wall / cost.wall))


def diff(bench: Bench) -> None:
    heading("`diff` of -O2 and -O3", "input", "llvm-diff (ms)", "diff", "diff --ir")
    ratios = []
    for new in bench.modules("rebuilt"):
        old = bench.programs / f"modules/{new.stem}-O2.bc"
        peer, *ours = bench.race(
            ["llvm-diff", old, new],
            bench.tool("diff", old, new),
            bench.tool("diff", old, new, "--ir", "--limit=0"),
            statuses=(0, 1),
        )
        ratios.append([peer.wall / cost.wall for cost in ours])
        row(new.stem, ms(peer.wall), *map(times, ratios[-1]))
    row("geometric mean", "", *map(times, means(ratios)))


def html_report(bench: Bench) -> None:
    heading("The HTML report of PostgreSQL", "figure", "measured")
    figures = report.measure(
        bench.build / "ir-summary", bench.corpus / "postgresql", bench.scratch
    )
    for name, value in figures.items():
        row(name.replace("_", ", "), f"{value:.2f}")

"""Run by scripts/bench, which builds what this needs."""

import argparse
import tempfile
from pathlib import Path
from typing import Callable

from . import explain, formats, plugin, projects, scale, shapes, tool
from .harness import Bench

SECTIONS: dict[str, Callable[[Bench], None]] = {
    "pass": plugin.summary_pass,
    "shapes": shapes.summary_shapes,
    "module": tool.one_module,
    "source": tool.by_source,
    "project": tool.many_modules,
    "diff": tool.diff,
    "diff-shapes": shapes.diff_shapes,
    "records-top": scale.top,
    "records-formats": scale.formats,
    "records-diff": scale.compare,
    "records-diff-huge": scale.compare_ten_million,
    "records-select": scale.selections,
    "trace": plugin.trace,
    "trace-ir": plugin.trace_ir,
    "trace-peer": plugin.print_changed,
    "trace-shapes": shapes.trace_shapes,
    "explain": explain.accuracy,
    "explain-flags": explain.planted,
    "record": plugin.record,
    "cargo": projects.cargo,
    "database": projects.database,
    "report": tool.html_report,
    "formats": formats.every_interface,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("sections", nargs="*", help=" ".join(SECTIONS))
    parser.add_argument("--runs", type=int, default=3, help="take the best of N")
    parser.add_argument(
        "--held-out", action="store_true", help="use programs that nothing is tuned on"
    )
    for name in ("--build", "--corpus"):
        parser.add_argument(name, type=Path, required=True, help=argparse.SUPPRESS)
    args = parser.parse_args()
    for name in set(args.sections) - set(SECTIONS):
        parser.error(f"no section {name}; choose from {', '.join(SECTIONS)}")

    programs = args.corpus / "held-out" if args.held_out else args.corpus
    # That one writes 20 GB of records.
    usual = [name for name in SECTIONS if name != "records-diff-huge"]
    for name in args.sections or usual:
        with tempfile.TemporaryDirectory() as scratch:
            SECTIONS[name](
                Bench(args.build, args.corpus, programs, Path(scratch), args.runs)
            )


main()

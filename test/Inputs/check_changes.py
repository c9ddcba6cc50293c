"""Checks, in both directions, which functions are said to have changed.

Usage: python -m check_changes diff OLD NEW
       python -m check_changes trace FILE PIPELINE
       python -m check_changes hunks OLD NEW

diff is held against the normalised text of `opt -S`, and trace against the dumps
of -print-changed. hunks requires the hunks of --ir to turn OLD into NEW.
"""

import re
import subprocess
import sys
from collections import Counter

import apply_hunks
import normal_ir
import records


def tool(*arguments):
    result = subprocess.run(
        ["ir-summary", *map(str, arguments)], capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def require_same(said, seen):
    assert said == seen, f"wrongly reported: {said - seen}; missed: {seen - said}"
    return len(seen)


def diff(old, new):
    changes = records.parse(tool("diff", old, new, "--format=json"), "change")
    sides = [normal_ir.read(path) for path in (old, new)]
    emitted = {
        name
        for name, text in sides[1].functions.items()
        if not text.startswith("define available_externally")
    }
    return require_same(
        {c["name"] for c in changes if c["status"] == "changed"},
        normal_ir.changed(*sides) & emitted,
    )


def trace(path, pipeline):
    log = subprocess.run(
        ["opt", "-disable-output", f"-passes={pipeline}", "-print-changed", str(path)]
        + ["-print-before-changed", "-print-module-scope"],
        capture_output=True,
        encoding="latin-1",
        check=True,
    ).stderr
    seen, unseen, before = Counter(), set(), None
    for dump in re.split(r"^(?:; )?\*\*\* IR ", log, flags=re.M):
        if match := re.match(r"Pass (.*) invalidated", dump):
            # LLVM prints nothing for a pass that has deleted its loop or SCC.
            unseen.add(match[1])
        elif dump.startswith("Dump Before"):
            before = normal_ir.Module(dump)
        elif before and (match := re.match(r"Dump After (.*?) on ", dump)):
            after = normal_ir.Module(dump)
            for name in normal_ir.changed(before, after):
                # The inliner guts a dead callee, which a trace shows as deleted.
                gutted = after.normal(name)[2:] == ["  unreachable", "}"]
                seen[match[1], name] += not (gutted and match[1] == "InlinerPass")
            before = None

    steps = tool("trace", path, f"--passes={pipeline}", "--format=json")
    said = Counter(
        (step["pass_class"], step["name"])
        for step in records.parse(steps, "step")
        if step["before"] and step["after"]
    )
    for key in said:
        if key[0] in unseen:
            said[key] = min(said[key], seen[key])
    return require_same(+said, +seen)


def hunks(old, new):
    def listings(path):
        shown = records.parse(tool(path, "--ir", "--format=json"), "function")
        return {record["name"]: record["ir"].splitlines() for record in shown}

    before, after = listings(old), listings(new)
    output = tool("diff", old, new, "--ir", "--function=*", "--format=json")
    changes = records.parse(output, "change")
    for change in changes:
        name = change["name"]
        found = [
            apply_hunks.Hunk(
                hunk["line"],
                hunk.get("last_line", 0),
                hunk.get("moved_after", 0),
                hunk["text"].splitlines(),
            )
            for hunk in change["hunks"]
        ]
        start = before[change.get("old_name", name)] if change["before"] else []
        result = apply_hunks.apply_hunks(start, found)
        goal = after[name] if change["after"] else []
        assert apply_hunks.same_up_to_renaming(result, goal), name
    return len(changes)


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]), "changes agree")

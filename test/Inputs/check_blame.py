"""Usage: python -m check_blame BUILD FILE PIPELINE...

Requires the trace to blame the same passes for the same changes of opcodes as
oracle-watch, which recounts the whole module around every pass.
"""

import subprocess
import sys
from collections import defaultdict

import records


def difference(before, after):
    changes = {op: after.get(op, 0) - before.get(op, 0) for op in {*before, *after}}
    return {op: change for op, change in changes.items() if change}


def lives_seen(sightings):
    lives = defaultdict(list)
    for seen in sightings:
        life = lives[seen["name"]]
        # Where the inliner only guts a dead callee, the adaptor erases it later.
        if not seen["after"] and seen["pass_class"].endswith("CGSCCPassAdaptor"):
            assert life[-1]["after"] == seen["before"] == {"unreachable": 1}, seen
            life[-1]["after"] = {}
        else:
            life.append(seen)
    return {
        name: [(s["pass_class"], difference(s["before"], s["after"])) for s in life]
        for name, life in lives.items()
    }


def check(build, path, pipeline):
    result = subprocess.run(
        ["opt", "-disable-output", path]
        + [f"-load-pass-plugin={build}/lib{x}.so" for x in ("IRSummary", "Oracle")]
        + [f"-passes=oracle-watch,ir-summary-trace<format=json>({pipeline})"],
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    expected = lives_seen(records.parse(result.stdout))
    assert expected, f"{pipeline} changes nothing"
    traced = defaultdict(list)
    for step in records.parse(result.stderr, "step"):
        if step["opcode_changes"]:
            traced[step["name"]].append((step["pass_class"], step["opcode_changes"]))
    assert traced.keys() == expected.keys(), traced.keys() ^ expected.keys()
    for name, life in expected.items():
        for step, seen in zip(traced[name] + [None], life + [None]):
            assert step == seen, f"{pipeline}, {name}: traced {step}, but saw {seen}"


if __name__ == "__main__":
    for passes in sys.argv[3:]:
        check(sys.argv[1], sys.argv[2], passes)

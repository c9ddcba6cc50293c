"""Usage: bisect_blame.py PLUGIN FILE PIPELINE FUNCTION=PASS_CLASS...

Confirms that pass's first step in that function with -opt-bisect-limit: the
pipeline cut short just before and just after one of its runs must give the
step's two sides.
"""

import re
import subprocess
import sys

import records

plugin, path, pipeline, *claims = sys.argv[1:]


def run(passes, limit=-1):
    command = ["opt", f"-load-pass-plugin={plugin}", "-disable-output", path]
    command += [f"-passes={passes}", f"-opt-bisect-limit={limit}"]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def metrics_after(limit, name):
    result = run(f"{pipeline},ir-summary<format=json;output=->", limit)
    return records.by_name(records.parse(result.stdout))[name]["metrics"]


traced = run(f"ir-summary-trace<format=json;output=->({pipeline})")
steps = records.parse(traced.stdout, "step")
for name, pass_class in (claim.split("=") for claim in claims):
    step = next(s for s in steps if (s["name"], s["pass_class"]) == (name, pass_class))
    runs = re.findall(rf"\((\d+)\) (?:{pass_class}|{step['pass']}) on", traced.stderr)
    assert any(
        metrics_after(limit - 1, name) == step["before"]
        and metrics_after(limit, name) == step["after"]
        for limit in map(int, runs)
    ), step

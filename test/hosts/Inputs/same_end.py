"""Usage: same_end.py RECORDS EXPECTED

Requires the summaries in RECORDS, and the last of its steps and changes, to
match the summaries in EXPECTED, function for function.
"""

import sys

import records

expected = records.by_name(records.read(sys.argv[2], "function"))
reported = records.by_name(records.read(sys.argv[1], "function"))
assert expected and reported.keys() == expected.keys(), list(reported)
for name, summary in expected.items():
    for key in ("metrics", "opcodes", "callees"):
        assert reported[name][key] == summary[key], (name, key)

for kind in ("step", "change"):
    ends = {r["name"]: r["after"] for r in records.read(sys.argv[1], kind)}
    for name, end in ends.items():
        assert end == expected.get(name, {}).get("metrics"), (kind, name)

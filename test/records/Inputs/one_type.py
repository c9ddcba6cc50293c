"""Checks that each key has one type, in all the records of the given files."""

import sys
from collections import defaultdict

import records

types = defaultdict(set)


def visit(path, value):
    if value is not None:
        types[path].add(type(value).__name__)
    if isinstance(value, dict):
        for key, member in value.items():
            visit(f"{path}.{key}", member)
    elif isinstance(value, list):
        for item in value:
            visit(f"{path}[]", item)


kinds = set()
for file in sys.argv[1:]:
    for record in records.read(file) + records.read(file, "module"):
        kinds.add(record["kind"])
        visit("", record)

# The manual names this one: a pair of a value and a block, since schema 1.
assert types.pop(".structure.phis[].incoming[][]") == {"str", "int"}
mixed = {path: seen for path, seen in types.items() if len(seen) > 1}
assert not mixed, mixed
print(*sorted(kinds))

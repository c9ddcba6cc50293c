"""Checks the JSON and CSV that data.test wrote against the sizes it asked for."""

import csv

import records

MODULE = 'a, "b".c'
OLD = {**{f"f{n}": 2 for n in range(1, 31)}, "_Z1gii": 5, "gone": 3}
NEW = {**{f"f{n}": 3 for n in range(1, 31)}, "_Z1gii": 9, "fresh": 4}
STATUS = {"gone": "removed", "fresh": "added"}


def both(name):
    with open(f"{name}.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    found = records.read(f"{name}.json")
    assert len(rows) == len(found)
    return list(zip(found, rows))


top = both("top")
assert [r["name"] for r, _ in top] == sorted(NEW, key=lambda n: (-NEW[n], n))
assert top[0][1]["demangled"] == "g(int, int)"
for record, row in top:
    assert record["module"] == row["module"] == MODULE
    assert record["metrics"]["instructions"] == NEW[row["name"]]
    assert all(int(row[key]) == n for key, n in record["metrics"].items())

counts = {"add": sum(NEW.values()) - len(NEW) - 1, "ret": len(NEW), "call": 1}
for record, row in both("opcodes"):
    expected = counts.pop(row["opcode"])
    assert record["metrics"]["instructions"] == int(row["instructions"]) == expected
assert not counts

diff = both("diff")
assert {r["name"] for r, _ in diff} == {*OLD, *NEW}
for record, row in diff:
    name = row["name"]
    assert record["kind"] == "change"
    assert record["status"] == row["status"] == STATUS.get(name, "changed")
    for side, sizes in (("before", OLD), ("after", NEW)):
        assert (record[side] and record[side]["instructions"]) == sizes.get(name)
        assert row[f"instructions_{side}"] == str(sizes.get(name, ""))

[(record, row)] = both("check")
assert record["name"] == row["name"] == "_Z1gii"
assert (record["old"], record["new"], record["callees_gained"]) == (0, 1, ["h"])
assert (row["metric"], row["old"], row["new"]) == ("calls", "0", "1")

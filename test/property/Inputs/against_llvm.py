"""Usage: against_llvm.py RECORDS ANSWERS

Compares function records with what oracle-loops got from LLVM.
"""

import sys

import records

answers = records.by_name(records.read(sys.argv[2]))
summaries = records.by_name(records.read(sys.argv[1]))
assert summaries.keys() == answers.keys()

depths, irreducible = set(), 0
for name, summary in summaries.items():
    body, metrics, answer = summary["structure"], summary["metrics"], answers[name]
    # LLVM repeats an edge that a terminator repeats.
    back_edges = list(dict.fromkeys(map(tuple, answer["back_edges"])))
    assert list(map(tuple, body["back_edges"])) == back_edges, name
    assert metrics["back_edges"] == len(back_edges), name
    assert metrics["loops"] == len({header for _, header in back_edges}), name

    if any(loop.get("irreducible") for loop in body["loops"]):
        irreducible += 1
        continue
    loops = [[loop["header"], loop["depth"], loop["blocks"]] for loop in body["loops"]]
    assert loops == sorted(answer["loops"]), name
    assert metrics["loop_depth"] == max([0] + [loop[1] for loop in loops]), name
    depths.add(metrics["loop_depth"])

assert irreducible and depths >= {0, 1, 2, 3}, "the inputs are too tame"

"""Holds what is said of source lines against answers worked out elsewhere.

Usage: python -m check_source lines FILE.ll
       python -m check_source reasons RECORDS REMARKS.yaml

lines reads each instruction's chain of locations from the text of FILE.ll.
reasons reads the file of -fsave-optimization-record.
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict


def groups(path, by):
    text = subprocess.check_output(
        ["ir-summary", "top", path, f"--by={by}", "--format=json"], text=True
    )
    return [json.loads(line) for line in text.splitlines()]


def check_lines(path):
    text = open(path).read()
    nodes = dict(re.findall(r"^(!\d+) = (?:distinct )?(!DI.*)$", text, re.M))

    def field(node, name):
        match = re.search(rf'[( ]{name}: ("[^"]*"|[^,)]*)', nodes[node])
        return match and match[1].strip('"')

    def file_of(scope):
        return os.path.basename(field(field(scope, "file"), "filename"))

    lines, files, inlined = Counter(), Counter(), Counter()
    bodies = re.findall(r"^define (?!available_ext).*?\n(.*?)^}", text, re.M | re.S)
    for body in bodies:
        # The cases of a switch, and the ends of other long instructions.
        body = re.sub(r"\n(    +|  \])", " ", body)
        for line in re.findall(r"^  [%a-z].*", body, re.M):
            if "@llvm.dbg." in line:
                continue
            match = re.search(r"!dbg (!\d+)", line)
            if not match:
                for counts in (lines, files, inlined):
                    counts["(no location)"] += 1
                continue
            scope, number = field(match[1], "scope"), field(match[1], "line")
            files[file_of(scope)] += 1
            known = number not in (None, "0")
            lines[f"{file_of(scope)}:{number}" if known else "(no location)"] += 1
            while not nodes[scope].startswith("!DISubprogram"):
                scope = field(scope, "scope")
            own = not field(match[1], "inlinedAt")
            inlined["(not inlined)" if own else file_of(scope)] += 1

    for by, key, wanted in (
        ("line", "name", lines),
        ("source-file", "name", files),
        ("inlined", "file", inlined),
    ):
        said = Counter()
        for group in groups(path, by):
            name = os.path.basename(group.get(key, group["name"]))
            said[name] += group["metrics"]["instructions"]
        assert said == wanted, (by, said - wanted, wanted - said)
    print(sum(lines.values()), "instructions agree")


def read_remarks(path):
    for text in open(path).read().split("--- !")[1:]:
        text = re.sub(r"\n {5,}(?![- ]|DebugLoc)", " ", text)
        head, _, arguments = text.partition("\nArgs:")
        remark = dict(re.findall(r"^(\w+): +'?(.*?)'?$", head, re.M))
        pairs = re.findall(r"^  - (\w+): +['\"]?(.*?)['\"]?$", arguments, re.M)
        line = re.search(r"Line: (\d+)", head)
        yield {
            **dict(pairs),
            **remark,
            "kind": text.split()[0],
            "line": int(line[1]) if line else 0,
            "text": "".join(value for _, value in pairs).replace("''", "'"),
        }


def check_reasons(records, path):
    remarks = defaultdict(list)
    for remark in read_remarks(path):
        if remark["Pass"] in ("inline", "loop-vectorize", ""):
            remarks[remark["Function"]].append(remark)
    checked = 0
    for record in map(json.loads, open(records)):
        if record["kind"] != "function":
            continue
        said = remarks[record["name"]]
        for call in record["source"].get("calls", []):
            wanted = [
                (r.get("Reason"), r.get("Cost"), r.get("Threshold"))
                for r in said
                if r["kind"] == "Missed"
                and r["Name"] != "NoDefinition"
                and r.get("Callee") == call.get("callee", "")
                and call.get("at", [[0, 0]])[0][1] in (r["line"], 0)
            ]
            ours = [call.get(key) for key in ("reason", "cost", "threshold")]
            ours = tuple(None if value is None else str(value) for value in ours)
            if (wanted or "cost" in call) and not call.get("panic"):
                assert ours in wanted, (record["name"], call, wanted)
                checked += 1
        for loop in record["source"].get("loops", []):
            line = loop.get("at", [[0, 0]])[0][1]
            # The vectoriser gives its reasons, and then names the loop's line.
            reasons, wanted, lanes = [], [], []
            for r in (r for r in said if r["Pass"] != "inline"):
                reasons.append(r["text"])
                if r["kind"].startswith("Analysis") and r["line"] == line:
                    wanted.append(r["text"])
                if not r["kind"].startswith("Analysis"):
                    if r["line"] == line:
                        wanted += reasons
                        lanes.append(r.get("VectorizationFactor"))
                    reasons = []
            if loop["kind"] == "vector" and any(lanes):
                assert str(loop["lanes"]) in lanes, (record["name"], loop, lanes)
                checked += 1
            elif loop["kind"] == "scalar" and wanted and not any(lanes):
                reason = loop.get("reason", "?")
                wanted += ["a pragma disables it"] * ("beneficial" in "".join(wanted))
                assert any(reason in text for text in wanted), (
                    record["name"],
                    loop,
                    wanted,
                )
                checked += 1
    print(checked, "reasons agree")


{"lines": check_lines, "reasons": check_reasons}[sys.argv[1]](*sys.argv[2:])

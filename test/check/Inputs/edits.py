"""Usage: edits.py FILE COMPILER...: checks each edit that FILE holds.

FILE is compiled without and with NEW defined. A comment "error: REGEX" or
"warning: REGEX" marks each line that must have a finding; no other may.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

source, *compiler = sys.argv[1:]
define = "--cfg=NEW" if source.endswith(".rs") else "-DNEW"
for side, extra in (("old", []), ("new", [define])):
    subprocess.run([*compiler, *extra, source, "-o", f"{side}.bc"], check=True)
subprocess.run(
    "ir-summary show old.bc --brief --format=json -o old.jsonl", shell=True, check=True
)
expected = {
    number: match.groups()
    for number, line in enumerate(Path(source).read_text().splitlines(), 1)
    if (match := re.search(r"// (error|warning): (.*)", line))
}


def findings(*words):
    done = subprocess.run(
        ["ir-summary", "check", *words, "--format=json"], stdout=subprocess.PIPE
    )
    found = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == any(f["level"] == "error" for f in found), done
    return found


# A baseline has no lines, and must give the same findings.
for old in ("old.bc", "old.jsonl"):
    found = findings(old, "new.bc")
    for f in found:
        rivals = [note["line"] for note in f["notes"] if "or else" in note["message"]]
        f["line"] = next((line for line in rivals if line in expected), f["line"])
    shown = [(f["line"], f["level"], f"{f['message']} [{f['rule']}]") for f in found]
    assert sorted(line for line, _, _ in shown) == sorted(expected), (old, shown)
    for line, level, text in shown:
        assert level == expected[line][0], (line, level, text)
        assert re.search(expected[line][1], text), (line, text)

    named = findings(old, "new.bc", "--function=*")
    assert [f["level"] for f in named] == ["error"] * len(found), named

    Path("rules").write_text("".join(f["allow"] + "\n" for f in found))
    assert not found or not findings(old, "new.bc", "--rules=rules"), old

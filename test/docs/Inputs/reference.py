import json
import re
import subprocess
import sys
from pathlib import Path


def tool(*arguments):
    return subprocess.check_output(["ir-summary", *arguments], text=True)


root = Path(sys.argv[1])
man = (root / "docs/ir-summary.1").read_text().replace("\\-", "-")
commands = re.findall(r"^  (\w+) +[A-Z]", tool("--help").split("Commands:")[1], re.M)
assert "show" in commands and "record" in commands, commands
for command in commands:
    assert re.search(rf'^\.BI "?{command} ', man, re.M), command
    for option in re.findall(r"^  (--[\w-]+)", tool(command, "--help"), re.M):
        assert option in man, option

manual = (root / "docs/summary.md").read_text()
records = (root / "docs/records.md").read_text()
lines = tool(root / "examples/blend.c", "--format=json").splitlines()
module, record, end = map(json.loads, lines)
for metric in record["metrics"]:
    assert f"| `{metric}` |" in manual, metric
for key in [*module, *end, *record, *record["structure"]]:
    assert f"`{key}`" in records, key

"""Holds a file back from ir-summary until it has shown progress on a terminal."""

import os
import pty
import subprocess
import sys
from pathlib import Path

ours, theirs = pty.openpty()
child = subprocess.Popen(
    ["ir-summary", "-"], stdin=subprocess.PIPE, stdout=theirs, stderr=theirs
)
shown = os.read(ours, 1 << 16)
child.communicate(Path(sys.argv[1]).read_bytes())
while b"back edges" not in shown and child.returncode == 0:
    shown += os.read(ours, 1 << 16)
print(shown)

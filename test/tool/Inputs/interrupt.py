"""Interrupts a command while a file that it made in a folder is half-written.

Usage: interrupt.py FOLDER COMMAND...
The command runs in short bursts, so that it is stopped whenever we look.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

folder = Path(sys.argv[1])
before = {path: path.read_bytes() for path in folder.iterdir()}


def is_writing():
    return any(p not in before and p.stat().st_size for p in folder.iterdir())


def interrupt_once():
    child = subprocess.Popen(
        sys.argv[2:], preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    while True:
        os.kill(child.pid, signal.SIGSTOP)
        if not os.WIFSTOPPED(os.waitpid(child.pid, os.WUNTRACED)[1]):
            return False
        caught = is_writing()
        if caught:
            os.kill(child.pid, signal.SIGINT)
        os.kill(child.pid, signal.SIGCONT)
        if caught:
            assert child.wait() == -signal.SIGINT
            # It may have been stopped within the rename.
            return all(path.read_bytes() == before[path] for path in before)
        signal.sigtimedwait([], 0.001)


# On a busy machine, one burst can be enough to write the whole file.
for _ in range(20):
    if interrupt_once():
        sys.exit(0)
    for path, content in before.items():
        path.write_bytes(content)
sys.exit("never caught the command writing, with the old files intact")

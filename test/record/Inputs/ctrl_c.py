"""Presses Ctrl-C on a terminal where ir-summary is recording a build."""

import os
import pty
import signal

child, terminal = pty.fork()
if child == 0:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    build = ["sh", "-c", "echo started; exec sleep 60"]
    os.execvp("ir-summary", ["ir-summary", "record", "-o", "records", "--", *build])

os.read(terminal, 1 << 16)
os.write(terminal, b"\x03")
try:
    while chunk := os.read(terminal, 1 << 16):
        print(chunk.decode(), end="")
except OSError:  # How Linux says that the other end has closed.
    pass
print("exit status", os.WEXITSTATUS(os.waitpid(child, 0)[1]))

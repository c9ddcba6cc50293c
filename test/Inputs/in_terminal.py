"""Runs a command on a terminal and copies what it prints, with "^" for ESC.

Usage: %in-terminal COLUMNS COMMAND...
Fails if the command does, or if a line of its output is wider than the terminal.
"""

import os
import pty
import re
import struct
import subprocess
import sys
import termios
from fcntl import ioctl

columns = int(sys.argv[1])
ours, theirs = pty.openpty()
ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
child = subprocess.Popen(sys.argv[2:], stdout=theirs)
os.close(theirs)
output = b""
try:
    while chunk := os.read(ours, 1 << 16):
        output += chunk
except OSError:  # How Linux says that the other end has closed.
    pass

text = output.decode().replace("\r\n", "\n")
sys.stdout.buffer.write(text.replace("\033", "^").encode())
for line in re.sub("\033\\[\\d+m", "", text).splitlines():
    if len(line) > columns:
        sys.exit(f"wider than {columns} columns: {line}")
sys.exit(child.wait())

"""Usage: slow_pipe.py COPIES COMMAND...

Runs copies of a command with one small pipe as their standard error, so that
every long write has to wait part of the way through. Prints what they wrote.
"""

import fcntl
import os
import subprocess
import sys

reader, writer = os.pipe()
fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
jobs = [subprocess.Popen(sys.argv[2:], stderr=writer) for _ in range(int(sys.argv[1]))]
os.close(writer)
while piece := os.read(reader, 16):
    sys.stdout.buffer.write(piece)
sys.exit(any([job.wait() for job in jobs]))

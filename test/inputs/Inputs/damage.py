"""Fills the folders cut/ and flipped/ with damaged copies of a bitcode file."""

import sys
from pathlib import Path

whole = Path(sys.argv[1]).read_bytes()
for folder in ("cut", "flipped"):
    Path(folder).mkdir()
# The symbol table at the end is not needed, so a cut there may go unnoticed.
for n in range(1, 21):
    Path(f"cut/{n}.bc").write_bytes(whole[: len(whole) * n // 30])
for n in range(40):
    copy = bytearray(whole)
    copy[len(whole) * n // 40] ^= 1 << n % 8
    Path(f"flipped/{n}.bc").write_bytes(copy)

"""Prints a module whose functions have just the sizes asked for.

Usage: %make-ir SOURCE [LINKAGE:]NAME=INSTRUCTIONS[+CALLEE]...

A body is a call for each callee, as many adds as make up the size, and a ret.
"""

import sys

print(f'source_filename = "{sys.argv[1]}"')
defined, called = set(), set()
for word in sys.argv[2:]:
    head, _, tail = word.rpartition("=")
    linkage, _, name = head.rpartition(":")
    size, *callees = tail.split("+")
    defined.add(name)
    called.update(callees)
    print(f'define {linkage} i32 @"{name}"(i32 %x) {{')
    for callee in callees:
        print(f'  call i32 @"{callee}"(i32 %x)')
    for _ in range(int(size) - len(callees) - 1):
        print("  add i32 %x, 1")
    print("  ret i32 %x\n}")
for name in sorted(called - defined):
    print(f'declare i32 @"{name}"(i32)')

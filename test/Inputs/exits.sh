#!/bin/sh
# Usage: %exits STATUS COMMAND...
# Like LLVM's "not", but tells a failed check from an error or a crash.
expected=$1
shift
"$@"
status=$?
[ "$status" = "$expected" ] && exit 0
echo "exit status $status, but expected $expected" >&2
exit 1

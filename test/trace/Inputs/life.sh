#!/usr/bin/env bash
# Usage: life.sh PYTHON ROOT BUILD FILE PIPELINE
set -euo pipefail
python=$1 root=$2 build=$3 file=$4 passes=$5

"$python" -m check_blame "$build" "$file" "$passes"
"$python" "$root/scripts/check-corpus" --build "$build" --passes "$passes" "$file" >&2
opt -load-pass-plugin="$build/libIRSummary.so" -disable-output "$file" \
  -passes="ir-summary-trace<function=*;output=->($passes)"

#!/usr/bin/env bash
# Usage: [LLVM_VERSION=N] scripts/demo.sh [FILE.c]
# Builds, then summarises a file at -O0 and at -O2, and compares the two.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

file=${1:-$(realpath --relative-to=. "$ROOT/examples/demo.c")}
[[ -f $file ]] || die "no such file: $file"
build

for level in -O0 -O2; do
  printf '\n== %s at %s ==\n' "$file" "$level"
  "$LLVM_PREFIX/bin/clang" "$level" -S -emit-llvm -fno-discard-value-names "$file" -o - |
    "$LLVM_PREFIX/bin/opt" -load-pass-plugin="$BUILD_DIR/libIRSummary.so" \
      -passes=ir-summary -disable-output 2>&1
done
printf '\n== ir-summary diff %s ==\n' "$file"
"$BUILD_DIR/ir-summary" diff "$file"

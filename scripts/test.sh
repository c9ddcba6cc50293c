#!/usr/bin/env bash
# Usage: [LLVM_VERSION=N] scripts/test.sh [LIT_OPTION...]
# Builds, then runs the tests. `--filter=trace` runs some of them.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

build
need python3=python3

if [[ -f $LLVM_PREFIX/build/utils/lit/lit.py ]]; then
  lit=("$PYTHON" "$LLVM_PREFIX/build/utils/lit/lit.py")
elif [[ -x $LLVM_PREFIX/bin/lit ]]; then
  lit=("$LLVM_PREFIX/bin/lit")
elif command -v lit >/dev/null; then
  lit=(lit)
else
  die "please install lit"
fi
"${lit[@]}" --succinct --verbose --show-unsupported -Dbuild="$BUILD_DIR" "$@" "$ROOT/test"

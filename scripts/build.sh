#!/usr/bin/env bash
# Usage: [LLVM_VERSION=N] scripts/build.sh [CMAKE_OPTION...]
# Builds the plugin and the tool, and prints the folder that holds them.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

build "$@"
echo "$BUILD_DIR"

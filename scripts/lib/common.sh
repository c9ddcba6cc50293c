# shellcheck shell=bash
# Shared by the scripts: picks an LLVM, installs what is missing, and builds.
#
#   LLVM_VERSION=N   use that major version (default: that of the opt on PATH)
#   LLVM_PREFIX=DIR  use the LLVM installed in DIR, whatever its layout
#   BUILD_DIR=DIR    build there (default: build, or build-N if that is taken)

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# The system's Python sees the modules that apt installs; one from pyenv does not.
PYTHON=$(PATH=/usr/bin:$PATH command -v python3 || echo python3)
export PYTHON

die() {
  echo "${0##*/}: $*" >&2
  exit 2
}

# apt_install PACKAGE...: installs with apt, or else names the packages.
apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  command -v apt-get >/dev/null || die "please install: $*"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "please run as root: apt-get install $*"
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing $*" >&2
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null ||
    die "apt could not install: $*"
}

# need WHAT=PACKAGE...: installs each PACKAGE whose WHAT, a command or an
# absolute path, is missing.
need() {
  local pair missing=()
  for pair; do
    [[ $pair == /* && -e ${pair%=*} ]] || command -v "${pair%=*}" >/dev/null ||
      missing+=("${pair##*=}")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

# from_conda NAME PACKAGE...: prints a prefix that holds those packages from
# conda-forge. It lies outside the tree, where CMake refuses an LLVM.
from_conda() {
  local prefix=${CONDA_LLVM_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/ir-summary}/$1
  if [[ ! -d $prefix ]]; then
    command -v micromamba >/dev/null || die "$1 comes from conda-forge; please install micromamba"
    micromamba create -qy -p "$prefix" -c conda-forge "${@:2}" >&2 || die "could not install $1"
  fi
  echo "$prefix"
}

# Puts duckdb on the PATH. Debian has no package of it.
need_duckdb() {
  command -v duckdb >/dev/null || PATH+=:$(from_conda duckdb duckdb-cli)/bin
}

# Sets LLVM_VERSION and LLVM_PREFIX, and installs that LLVM if it is Debian's.
find_llvm() {
  if [[ -z ${LLVM_PREFIX:-} ]]; then
    if [[ -n ${LLVM_VERSION:-} ]]; then
      LLVM_PREFIX=/usr/lib/llvm-$LLVM_VERSION
    else
      need opt=llvm
      LLVM_PREFIX=$(dirname "$(dirname "$(realpath "$(command -v opt)")")")
    fi
  fi
  if [[ $LLVM_PREFIX =~ ^/usr/lib/llvm-([0-9]+)$ ]]; then
    local n=${BASH_REMATCH[1]}
    need "$LLVM_PREFIX/bin/opt=llvm-$n" "$LLVM_PREFIX/bin/clang=clang-$n" \
      "$LLVM_PREFIX/lib/cmake/llvm=llvm-$n-dev" \
      "$LLVM_PREFIX/bin/FileCheck=llvm-$n-tools" \
      "$LLVM_PREFIX/bin/ld.lld=lld-$n"
  fi
  local tool
  for tool in llvm-config opt clang; do
    [[ -x $LLVM_PREFIX/bin/$tool ]] || die "$LLVM_PREFIX/bin/$tool is missing"
  done
  LLVM_VERSION=$("$LLVM_PREFIX/bin/llvm-config" --version | cut -d. -f1)
}

# configure [CMAKE_OPTION...]: runs CMake for the chosen LLVM and sets BUILD_DIR.
configure() {
  find_llvm
  need cmake=cmake c++=g++ make=make
  # Elsewhere, CMake says what the tool lacks.
  if command -v apt-get >/dev/null; then
    need /usr/include/simdjson.h=libsimdjson-dev /usr/include/mimalloc.h=libmimalloc-dev
  fi
  local llvm_dir
  llvm_dir=$("$LLVM_PREFIX/bin/llvm-config" --cmakedir)
  if [[ -z ${BUILD_DIR:-} ]]; then
    BUILD_DIR=$ROOT/build
    local cached
    cached=$(sed -n 's/^LLVM_DIR:[A-Z]*=//p' "$BUILD_DIR/CMakeCache.txt" 2>/dev/null) || true
    [[ -z $cached || $cached -ef $llvm_dir ]] || BUILD_DIR+=-$LLVM_VERSION
  fi
  echo "Building for LLVM $LLVM_VERSION in $BUILD_DIR" >&2
  cmake -S "$ROOT" -B "$BUILD_DIR" -DLLVM_DIR="$llvm_dir" "$@" >/dev/null
}

# build [CMAKE_OPTION...]
build() {
  configure "$@"
  cmake --build "$BUILD_DIR" --parallel "$(nproc)" >&2
}

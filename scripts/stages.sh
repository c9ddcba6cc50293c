#!/usr/bin/env bash
# Usage: [LLVM_VERSION=N] scripts/stages.sh FILE.c [FOLDER]
# Compiles FILE.c one stage at a time, keeps each stage's file in FOLDER
# (FILE-stages), lists them with their sizes, and summarises the IR.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

[[ ${1:-} == *.c && -f $1 ]] || die "expected a C file; usage: stages.sh FILE.c [FOLDER]"
name=$(basename "$1" .c)
folder=${2:-$name-stages}
build
PATH=$BUILD_DIR:$LLVM_PREFIX/bin:$PATH
mkdir -p "$folder"
out=$folder/$name

# stage ENDING MEANING COMMAND...: COMMAND makes the file with that ending.
stage() {
  "${@:3}" -o "$out$1"
  printf '%8d  %-28s %s\n' "$(wc -c <"$out$1")" "$out$1" "$2"
}

# Without optnone, which -O0 would add, so that mem2reg may work on the result.
to_ir=(clang -emit-llvm -fno-discard-value-names)
printf '%8s  %s\n' bytes file
stage .i 'preprocessed C' clang -E "$1"
stage .bc 'IR, as bitcode' "${to_ir[@]}" -c -O0 -Xclang -disable-O0-optnone "$out.i"
stage .ll 'the same IR, as text' llvm-dis "$out.bc"
stage .mem2reg.ll 'IR after mem2reg' opt -S -passes=mem2reg "$out.bc"
stage .O2.ll 'IR at -O2' "${to_ir[@]}" -S -O2 "$out.i"
stage .s 'assembly, from the IR at -O2' llc "$out.O2.ll" --relocation-model=pic
stage .o 'machine code' clang -c "$out.s"

for ending in .ll .mem2reg.ll .O2.ll; do
  printf '\n== %s ==\n' "$out$ending"
  ir-summary show "$out$ending"
done

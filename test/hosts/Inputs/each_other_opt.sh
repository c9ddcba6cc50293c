#!/bin/sh
# Usage: each_other_opt.sh PLUGIN MAJOR OPT...
plugin=$1 major=$2
shift 2
for opt; do
  theirs=$("$opt" --version | sed -n 's/.*LLVM version \([0-9]*\).*/\1/p')
  said=$("$opt" -load-pass-plugin="$plugin" -passes=ir-summary -disable-output /dev/null 2>&1) && exit 1
  echo "$said"
  echo "$said" | grep -q "built for LLVM $major but is loaded into LLVM $theirs;" || exit 1
done

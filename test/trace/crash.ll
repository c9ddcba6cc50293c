; A compile that dies leaves the steps that it had made.
; RUN: not --crash %opt -disable-output -disable-symbolication %s \
; RUN:   -passes='ir-summary-trace<format=json;output=%t.jsonl>(function(instsimplify),trigger-crash-module)'
; RUN: ir-summary trace %t.jsonl 2>&1 | FileCheck %s
; RUN: %exits 2 env LLVM_DISABLE_SYMBOLIZATION=1 ir-summary trace %s \
; RUN:   --passes='function(instsimplify),trigger-crash-module' > %t.log 2>&1
; RUN: grep 'error: .*crash.ll: opt crashed' %t.log && FileCheck %s < %t.log
; REQUIRES: llvm-19+

; CHECK: note: the trace of {{.*}} stops short: trigger-crash-module was running on the whole module
; CHECK: 0 -1 -1 0 0 0 ? 1 instsimplify
define i32 @f(i32 %n) {
  %same = add i32 %n, 0
  ret i32 %same
}

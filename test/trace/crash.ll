; A compile that dies leaves the steps that it had made.
; RUN: not --crash %opt -disable-output -disable-symbolication %s \
; RUN:   -passes='ir-summary-trace<format=json;output=%t.jsonl>(function(instsimplify),trigger-crash-module)'
; RUN: ir-summary trace %t.jsonl 2>&1 | FileCheck %s
; REQUIRES: llvm-19+

; CHECK: note: the trace of {{.*}} stops short{{.*}} instsimplify on f
; CHECK: 0 -1 -1 0 0 0 ? 1 instsimplify
define i32 @f(i32 %n) {
  %same = add i32 %n, 0
  ret i32 %same
}

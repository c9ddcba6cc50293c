; A body that is only there to be inlined is in the records of both a trace and
; a diff, and in the tables of neither, so that each pair agrees.

; RUN: run() { %opt -disable-output %s -passes="$1(function(dce),elim-avail-extern)" 2>&1; }
; RUN: run 'ir-summary-trace<format=json>' | FileCheck %s --check-prefix=STEPS
; STEPS: "name":"borrowed","available_externally":true,{{.*}}"before":{"instructions":3,{{.*}}"after":{"instructions":1,
; STEPS: "name":"borrowed","available_externally":true,{{.*}}"after":null
; STEPS: "start":{"instructions":2,

; RUN: run 'ir-summary-diff<format=json>' | FileCheck %s --check-prefix=CHANGES
; CHANGES: "name":"borrowed","status":"removed","differs":"counts","linkage":"available_externally","before":{"instructions":3,

; RUN: run ir-summary-trace | FileCheck %s --check-prefix=TRACE --implicit-check-not=borrowed
; TRACE: 0 -1 -1 {{.*}} TOTAL
; RUN: run ir-summary-diff | FileCheck %s --check-prefix=DIFF --implicit-check-not=borrowed
; DIFF: 2 -> 1 -1 {{.*}} TOTAL

define available_externally void @borrowed(i32 %x) {
  %a = add i32 %x, 1
  %b = add i32 %a, 1
  ret void
}

define void @own(i32 %x) {
  %a = add i32 %x, 1
  ret void
}

; RUN: run() { %opt -S %s -passes="$1" 2>&1; }
; RUN: run 'ir-summary-diff(instsimplify)' | FileCheck %s --check-prefix=SKIPPED
; RUN: run 'function(ir-summary-diff(instsimplify))' | FileCheck %s --check-prefix=SKIPPED
; RUN: run 'ir-summary-trace(instsimplify)' | FileCheck %s --check-prefix=SKIPPED
; SKIPPED-DAG: note: the pipeline skipped 1 function marked optnone{{.*}} lift-optnone
; SKIPPED-DAG: add i32 %n, 0

; RUN: run 'ir-summary-diff<lift-optnone>(instsimplify)' | FileCheck %s --check-prefix=LIFTED --implicit-check-not=note:
; RUN: run 'function(ir-summary-trace<lift-optnone>(instsimplify))' | FileCheck %s --check-prefix=LIFTED --implicit-check-not=note:
; LIFTED-DAG: 2 -> 1 -1 {{.*}}at_O0
; LIFTED-DAG: define i32 @at_O0(i32 %n) {
; LIFTED-DAG: define void @by_request() #0 {
; LIFTED-DAG: attributes #0 = { noinline }

define i32 @at_O0(i32 %n) noinline optnone {
  %same = add i32 %n, 0
  ret i32 %same
}

define void @by_request() noinline {
  ret void
}

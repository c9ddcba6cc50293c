; REQUIRES: llvm-19+
; RUN: run() { %opt -force-specialization -disable-output %s -passes="$1" 2>&1; }
; RUN: run 'ir-summary-trace<function=apply*>(ipsccp<func-spec>,function(simplifycfg),globaldce)' | FileCheck %s

; CHECK:      function apply.specialized.1
; CHECK-NEXT: pass
; CHECK-NEXT: ipsccp 0 -> 2 +2 created
; CHECK:      function apply.specialized.2
; CHECK-NEXT: pass
; CHECK-NEXT: ipsccp 0 -> 2 +2 created

; The pipeline cut short agrees.
; RUN: run 'ipsccp<func-spec>,ir-summary' | grep 'function apply.specialized.[12]: 1 block, 2 instructions' | count 2

declare i32 @up(i32)
declare i32 @down(i32)

define internal i32 @apply(ptr %step, i32 %n) {
  %result = call i32 %step(i32 %n)
  ret i32 %result
}

define i32 @both(i32 %n) {
  %a = call i32 @apply(ptr @up, i32 %n)
  %b = call i32 @apply(ptr @down, i32 %a)
  ret i32 %b
}

; RUN: ir-summary trace %s --function=f --passes='lcssa,instsimplify,function(loop-mssa(licm)),instcombine' --ir > %t
; RUN: FileCheck %s < %t

; The first two steps undo each other, so they share a row and have no hunks.
; CHECK:      (2 steps) 8 0 undo one another: lcssa, instsimplify
; CHECK:      licm {{.*}} loop instructions 6 -> 5
; CHECK:      after licm
; CHECK-DAG:  {{^}}+ %square = mul i32 %n, %n
; CHECK-DAG:  {{^}}- %square = mul i32 %n, %n

; RUN: ir-summary trace %s --function=f --passes='function(loop-mssa(licm)),instcombine' --ir --after=licm \
; RUN:   | FileCheck %s --check-prefix=AFTER --implicit-check-not=lcssa --implicit-check-not='after inst'
; RUN: %opt -disable-output -print-after=none %s 2>&1 \
; RUN:   -passes='ir-summary-trace<function=f;ir;after=licm>(function(loop-mssa(licm)))' \
; RUN:   | FileCheck %s --check-prefix=AFTER
; AFTER: after licm
; AFTER: %square = mul

; RUN: ir-summary trace %s --passes=sroa --after=licm 2>&1 | grep "no pass named 'licm' ran"
; RUN: ir-summary trace %s --passes=sroa --after=sroa 2>&1 | grep 'sroa ran, but changed none'

; RUN: ir-summary trace %s --after=licm --function=g9 2>&1 | grep "licm changed no function that matches 'g9'"

; Saved steps have hunks only if those were asked for.
; RUN: ir-summary trace %s --passes=lcssa --ir --format=json | ir-summary trace - --ir | grep '^+.* = phi'
; RUN: ir-summary trace %s --passes=lcssa --format=json | %exits 2 ir-summary trace - --ir 2>&1 \
; RUN:   | grep 'hold no instructions'

declare void @use(i32)

define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %square = mul i32 %n, %n
  call void @use(i32 %square)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %next
}

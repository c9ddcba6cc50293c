; RUN: %opt -passes=ir-summary -disable-output %s 2>&1 | FileCheck %s --match-full-lines --strict-whitespace

;      CHECK:function count_down: 4 blocks, 7 instructions, 3 values
; CHECK-NEXT:  block entry (1 inst) -> again
; CHECK-NEXT:  block again (4 insts) -> done, again
; CHECK-NEXT:  block done (1 inst)
; CHECK-NEXT:  block lost (1 inst, unreachable) -> done
; CHECK-NEXT:  phi %left in again: %n from entry, %less from again
; CHECK-NEXT:  opcodes: br=3 icmp=1 phi=1 ret=1 sub=1
; CHECK-NEXT:  back edges: again -> again
; CHECK-NEXT:  loop again: depth 1, 1 block, 4 insts
define void @count_down(i32 %n) {
  br label %again
again:
  %left = phi i32 [ %n, %0 ], [ %less, %again ]
  %less = sub i32 %left, 1
  %zero = icmp eq i32 %less, 0
  br i1 %zero, label %done, label %again
done:
  ret void
lost:
  br label %done
}

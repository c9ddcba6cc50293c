; An unnamed function keeps its first number, and shares it with no other: after
; the first two passes, the IR calls @named "@1", and the old @1 "@0".
; RUN: %opt -disable-output %s 2>&1 \
; RUN:   -passes='ir-summary-trace<function=*>(globaldce,strip,function(instsimplify))' | FileCheck %s

; CHECK-LABEL: function @0
; CHECK-NEXT:  pass
; CHECK-NEXT:  1 -> 0 -1 deleted
; CHECK-NEXT:  0 -> 1 +1 renamed from named
; CHECK-LABEL: function @1
; CHECK-NEXT:  pass
; CHECK-NEXT:  3 -> 3 0 now calls @1
; CHECK-NEXT:  3 -> 2 -1 add -1
define internal void @0() {
  ret void
}

define i32 @1(i32 %n) {
  call void @named()
  %same = add i32 %n, 0
  ret i32 %same
}

define internal void @named() {
  ret void
}

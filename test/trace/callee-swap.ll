; Only the callee changes. Diff and trace agree that this is a change.
; REQUIRES: llvm-15+
; RUN: %opt -disable-output %s -passes='ir-summary-diff(instcombine)' 2>&1 \
; RUN:   | FileCheck %s
; RUN: ir-summary trace %s --passes=instcombine --function=f | FileCheck %s
; RUN: ir-summary trace %s --passes=instcombine --format=json | FileCheck %s --check-prefix=JSON
; CHECK: 2 -> 2 0 {{.*}}now calls puts
; JSON:  "callees_gained":["puts"],"callees_lost":["printf"]

@text = private constant [4 x i8] c"hi\0A\00"

declare i32 @printf(ptr, ...)

define void @f() {
  call i32 (ptr, ...) @printf(ptr @text)
  ret void
}

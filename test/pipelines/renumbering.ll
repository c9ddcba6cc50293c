; Stripping the variable's name moves the function from @0 to @1.
; RUN: %opt -passes='ir-summary-diff<format=json>(strip,function(instsimplify))' -S %s -o %t 2>&1 | FileCheck %s
; RUN: grep 'define i32 @1(' %t

; CHECK: "name":"@1",{{.*}}"after":{"instructions":1,

@hidden = internal global i32 0

define i32 @0(i32 %n) {
  %same = add i32 %n, 0
  ret i32 %same
}

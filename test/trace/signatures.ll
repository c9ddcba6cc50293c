; These passes build a new function under the old name, and rewrite its callers.
; That is a change: nothing is created or deleted.
; RUN: %life %s 'cgscc(argpromotion,function(instsimplify)),deadargelim' \
; RUN:   | FileCheck %s --implicit-check-not=created --implicit-check-not=deleted --implicit-check-not=renamed

; CHECK-LABEL: function by_address
; CHECK-NEXT:  pass
; CHECK-NEXT:  {{argpromotion|ArgumentPromotionPass}} 2 -> 1 -1 load -1
; CHECK-EMPTY:
define internal i32 @by_address(i32* %p) {
  %value = load i32, i32* %p
  ret i32 %value
}

; Each callee's promotion is a step of its own.
; CHECK-LABEL: function caller
; CHECK-NEXT:  pass
; CHECK-NEXT:  {{argpromotion|ArgumentPromotionPass}} 5 -> {{.*}} load +1
; CHECK-NEXT:  {{argpromotion|ArgumentPromotionPass}} {{.*}} load +1
; CHECK:       {{deadargelim|DeadArgumentEliminationPass}} {{.*}} 0 values
define i32 @caller(i32* dereferenceable(4) align 4 %p) {
  %a = call i32 @by_address(i32* %p)
  %b = call i32 @also_by_address(i32* %p)
  %unused = call i32 @wasteful(i32 %a, i32 %b)
  %sum = add i32 %a, %b
  ret i32 %sum
}

define internal i32 @also_by_address(i32* %p) {
  %value = load i32, i32* %p
  ret i32 %value
}

declare void @use(i32)
define internal i32 @wasteful(i32 %needed, i32 %ignored) {
  call void @use(i32 %needed)
  ret i32 %needed
}

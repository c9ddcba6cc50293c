; RUN: %opt -passes=ir-summary -disable-output %s 2>&1 | FileCheck %s --match-full-lines

; Arguments, blocks and values share one run of numbers, which skips void calls.
; CHECK:      function @1: 3 blocks, 6 instructions, 2 values
; CHECK-NEXT: block entry (3 insts) -> %4, %5
; CHECK-NEXT: block %4 (1 inst) -> %5
; CHECK-NEXT: block %5 (2 insts)
; CHECK-NEXT: phi %6 in %5: %3 from entry, %1 from %4
@0 = global i32 0
define i32 @1(i1 %0, i32 %named, i32 %1) {
  call void @declared()
  %3 = add i32 %1, 1
  br i1 %0, label %4, label %5
4:
  br label %5
5:
  %6 = phi i32 [ %3, %2 ], [ %1, %4 ]
  ret i32 %6
}

; CHECK-NOT: {{.*}}declared{{.*}}
declare void @declared()

; CHECK:      function entry_is_taken: 2 blocks, 3 instructions, 1 value
; CHECK-NEXT: block %0 (1 inst) -> entry
; CHECK-NEXT: block entry (2 insts)
; CHECK-NEXT: phi %p in entry: 1 from %0
define i32 @entry_is_taken() {
  br label %entry
entry:
  %p = phi i32 [ 1, %0 ]
  ret i32 %p
}

; Only a block can take the name.
; CHECK:      function entry_is_a_value: 1 block, 1 instruction, 0 values
; CHECK-NEXT: block entry (1 inst)
define void @entry_is_a_value(i32 %entry) {
  ret void
}

; CHECK:      function "two words\0A": 3 blocks, 4 instructions, 1 value
; CHECK-NEXT: block "7" (1 inst) -> "caf\C3\A9"
; CHECK-NEXT: block "caf\C3\A9" (1 inst) -> a-b.c_d
; CHECK-NEXT: block a-b.c_d (2 insts)
; CHECK-NEXT: phi %"say \22\\" in a-b.c_d: %"\1B[0m" from "caf\C3\A9"
define void @"two words\0A"(i32 %"\1B[0m") {
"7":
  br label %"café"
"café":
  br label %a-b.c_d
a-b.c_d:
  %"say \22\5C" = phi i32 [ %"\1B[0m", %"café" ]
  ret void
}

; CHECK:      function _ZN2ns1fEi: 1 block, 1 instruction, 0 values [optnone] [available_externally]
; CHECK-NEXT: demangled: ns::f(int)
define available_externally void @_ZN2ns1fEi() noinline optnone {
  ret void
}

; CHECK:      function "?g@@YAXH@Z": 1 block, 1 instruction, 0 values
; CHECK-NEXT: demangled: void __cdecl g(int)
define void @"?g@@YAXH@Z"() {
  ret void
}

; CHECK:      function _RNvC5crate4main: 1 block, 1 instruction, 0 values
; CHECK-NEXT: demangled: crate::main
define void @_RNvC5crate4main() {
  ret void
}

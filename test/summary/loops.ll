; RUN: %opt -passes=ir-summary -disable-output %s 2>&1 | FileCheck %s --match-full-lines
; RUN: %python -m check_summary %plugin %s

; Back edges come in the order found, loops in source order.
; CHECK-LABEL: function nest: {{.*}}
; CHECK:       back edges: latch -> outer, inner -> inner
; CHECK-NEXT:  loop inner: depth 2, 1 block, 1 inst
; CHECK-NEXT:  loop outer: depth 1, 3 blocks, 3 insts
define void @nest(i1 %c) {
  br label %outer
inner:
  br i1 %c, label %latch, label %inner
outer:
  br label %inner
latch:
  br i1 %c, label %outer, label %exit
exit:
  ret void
}

; CHECK-LABEL: function two_latches: {{.*}}
; CHECK:       back edges: left -> head, right -> head
; CHECK-NEXT:  loop head: depth 1, 3 blocks, 3 insts
define void @two_latches(i1 %c) {
  br label %head
head:
  br i1 %c, label %left, label %right
left:
  br i1 %c, label %head, label %head
right:
  br label %head
}

; The block that the search meets first is the header.
; CHECK-LABEL: function two_ways_in: {{.*}}
; CHECK:       back edges: a -> b
; CHECK-NEXT:  loop b: depth 1, 2 blocks, 2 insts, irreducible
define void @two_ways_in(i1 %c) {
  br i1 %c, label %b, label %a
a:
  br label %b
b:
  br label %a
}

; Dead code is no way in, and holds no loop.
; CHECK-LABEL: function dead_way_in: {{.*}}
; CHECK:       block dead (1 inst, unreachable) -> dead, latch
; CHECK:       back edges: latch -> head
; CHECK-NEXT:  loop head: depth 1, 2 blocks, 2 insts
; CHECK-NEXT:  function {{.*}}
define void @dead_way_in(i1 %c) {
  br label %head
head:
  br label %latch
latch:
  br label %head
dead:
  br i1 %c, label %dead, label %latch
}

; Only an innermost loop is a vector loop.
; CHECK:       loop outer: depth 1, 3 blocks, 6 insts
; CHECK-NEXT:  loop wide: depth 2, 1 block, 3 insts, vector
; CHECK-NEXT:  loop narrow: depth 2, 1 block, 1 inst
define void @vectors(i1 %c, <2 x i32> %v) {
  br label %outer
outer:
  %twice = add <2 x i32> %v, %v
  br label %wide
wide:
  %index = phi i32 [ 0, %outer ], [ 2, %wide ]
  %lane = extractelement <2 x i32> %twice, i32 0
  br i1 %c, label %wide, label %narrow, !llvm.loop !0
narrow:
  br i1 %c, label %narrow, label %outer
}

!0 = distinct !{!0, !{!"llvm.loop.isvectorized", i32 1}}

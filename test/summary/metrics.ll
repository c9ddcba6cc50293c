; RUN: %opt -passes='ir-summary<format=json;output=-;brief>' -disable-output %s | FileCheck %s

source_filename = "shapes.c"

declare void @callee()
declare i32 @llvm.vector.reduce.add.v2i32(<2 x i32>)
declare void @llvm.pseudoprobe(i64, i64, i32, i64)
@other_name = alias void (), void ()* @calls_nothing

; CHECK:      {"schema":2,"kind":"function","module":"shapes.c","name":"calls_nothing",
; CHECK-SAME: "metrics":{"instructions":1,"values":0,"blocks":1,"edges":0,"phis":0,"back_edges":0,"loops":0,"loop_depth":0,"unreachable_blocks":0,"calls":0,"indirect_calls":0,"divisions":0,"vector_instructions":0,"vector_loops":0,"vector_bits":0,"loop_instructions":0,"stack_bytes":0,"atomics":0,"library_calls":0,"panics":0,"phi_pairs":0},
; CHECK-SAME: "opcodes":{"ret":1}
define void @calls_nothing() {
  call void @llvm.pseudoprobe(i64 1, i64 1, i32 0, i64 -1)
  ret void
}

; CHECK-NEXT: "name":"calls"
; CHECK-SAME: "calls":4,"indirect_calls":1,
; CHECK-SAME: "opcodes":{"call":6,"ret":1},"callees":["callee","calls_nothing"]
define void @calls(void ()* %pointer) {
  tail call void @callee()
  call void bitcast (void ()* @callee to void (i32)*)(i32 1)
  call void @other_name()
  call void %pointer()
  call void asm "", ""()
  call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> zeroinitializer)
  ret void
}

; CHECK-NEXT: "name":"divisions"
; CHECK-SAME: "divisions":6,
define void @divisions(i32 %n, float %x) {
  udiv i32 1, %n
  sdiv i32 1, %n
  urem i32 1, %n
  srem i32 1, %n
  fdiv float 1.0, %x
  frem float 1.0, %x
  sdiv i32 %n, 7
  fdiv float %x, 3.0
  ret void
}

; All but the alloca, the getelementptr and the scalar add.
; CHECK-NEXT: "name":"vectors"
; CHECK-SAME: "vector_instructions":7,"vector_loops":0,
define <2 x i32> @vectors(<2 x i32> %v) {
  %slot = alloca <2 x i32>
  getelementptr <2 x i32>, <2 x i32>* %slot, i32 1
  store <2 x i32> %v, <2 x i32>* %slot
  load <2 x i32>, <2 x i32>* %slot
  %lane = extractelement <2 x i32> %v, i32 0
  add i32 %lane, 1
  bitcast <2 x i32> %v to i64
  insertvalue { <2 x i32> } undef, <2 x i32> %v, 0
  call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %v)
  ret <2 x i32> %v
}

; CHECK-NEXT: "name":"flow"
; CHECK-SAME: {"instructions":6,"values":1,"blocks":5,"edges":6,"phis":1,"back_edges":2,"loops":2,"loop_depth":2,"unreachable_blocks":1,
; CHECK-SAME: "vector_instructions":1,"vector_loops":0,
define void @flow(i1 %c) {
  br i1 %c, label %outer, label %outer
outer:
  br label %inner
inner:
  %v = phi <2 x i32> [ undef, %outer ], [ %v, %inner ]
  br i1 %c, label %inner, label %latch
latch:
  br label %outer
dead:
  br label %latch
}

; The metrics that tell what a function costs at run time.
; RUN: %opt -passes='ir-summary<format=json;output=-;brief>' -disable-output %s | FileCheck %s

target datalayout = "e-i64:64"

; 4 + 3 * 16 bytes. The size of the last is not fixed.
; CHECK: "name":"stack",{{.*}}"stack_bytes":52,
define void @stack(i32 %n) {
  alloca i32
  alloca { i8, i64 }, i32 3
  alloca i8, i32 %n
  ret void
}

; CHECK: "name":"atomics",{{.*}}"atomics":5,
define void @atomics(i32* %p) {
  load atomic i32, i32* %p monotonic, align 4
  store atomic i32 0, i32* %p release, align 4
  atomicrmw add i32* %p, i32 1 seq_cst
  cmpxchg i32* %p, i32 0, i32 1 seq_cst seq_cst
  fence acquire
  load volatile i32, i32* %p
  store i32 0, i32* %p
  ret void
}

; All but the square root and the small copy.
; CHECK: "name":"library",{{.*}}"calls":0,{{.*}}"library_calls":3,
declare double @llvm.pow.f64(double, double)
declare double @llvm.sqrt.f64(double)
declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i1)
define void @library(double %x, i8* %a, i8* %b, i64 %n) {
  call double @llvm.pow.f64(double %x, double %x)
  call double @llvm.sqrt.f64(double %x)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %a, i8* %b, i64 128, i1 false)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %a, i8* %b, i64 129, i1 false)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %a, i8* %b, i64 %n, i1 false)
  ret void
}

; CHECK: "name":"panics",{{.*}}"panics":3,
declare void @abort() noreturn
declare void @other()
declare void @llvm.trap()
define void @panics() {
  call void @abort()
  call void @other() noreturn
  call void @other()
  call void @llvm.trap()
  unreachable
}

; The nested loop's instruction counts once.
; CHECK: "name":"loops",{{.*}}"loop_instructions":5,{{.*}}"phi_pairs":4}
define void @loops(i1 %c) {
entry:
  br label %outer
outer:
  phi i32 [ 0, %entry ], [ 1, %latch ]
  phi i32 [ 2, %entry ], [ 3, %latch ]
  br label %inner
inner:
  br i1 %c, label %inner, label %latch
latch:
  br i1 %c, label %outer, label %exit
exit:
  ret void
}

; All but the one by a constant.
; CHECK: "name":"divisions",{{.*}}"divisions":2,
declare double @llvm.experimental.constrained.fdiv.f64(double, double, metadata, metadata)
declare <2 x i32> @llvm.vp.sdiv.v2i32(<2 x i32>, <2 x i32>, <2 x i1>, i32)
define void @divisions(double %x, <2 x i32> %v, <2 x i1> %mask) strictfp {
  call double @llvm.experimental.constrained.fdiv.f64(double 1.0, double %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  call double @llvm.experimental.constrained.fdiv.f64(double %x, double 3.0, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  call <2 x i32> @llvm.vp.sdiv.v2i32(<2 x i32> %v, <2 x i32> %v, <2 x i1> %mask, i32 2) strictfp
  ret void
}

; CHECK: "name":"dispatch",{{.*}}"calls":1,"indirect_calls":0,{{.*}}"callees":["chosen"]
@chosen = ifunc void (), void ()* ()* @resolver
define void @dispatch() {
  call void @chosen()
  ret void
}
define void ()* @resolver() {
  ret void ()* @other
}

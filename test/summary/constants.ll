; Every kind of constant is spelt as this LLVM prints it.
; RUN: %python -m check_summary %plugin %s
; RUN: %opt -passes=ir-summary -disable-output %s 2>&1 | FileCheck %s

%0 = type { i8, i32 }
%1 = type { %0, i64 }
%named = type { i32 }

@0 = global %0 zeroinitializer
@"odd name" = global i32 0
@1 = global %1 zeroinitializer
@2 = alias i32, i32* @"odd name"

; CHECK: phi %yes in end: true from entry
; CHECK: phi %byte in end: -1 from entry
; CHECK: phi %least in end: -9223372036854775808 from entry
; CHECK: phi %function in end: @3 from entry
; CHECK: phi %nested in end: { %0 { i8 1, i32 2 }, i64 3 } from entry
define void @kinds() {
  br label %end
1:
  unreachable
end:
  %yes = phi i1 [ true, %0 ]
  %no = phi i1 [ false, %0 ]
  %byte = phi i8 [ 255, %0 ]
  %word = phi i64 [ 4294967295, %0 ]
  %long = phi i64 [ 4294967296, %0 ]
  %least = phi i64 [ -9223372036854775808, %0 ]
  %huge = phi i128 [ -170141183460469231731687303715884105728, %0 ]
  %half = phi half [ 1.0, %0 ]
  %float = phi float [ 0x3FB99999A0000000, %0 ]
  %double = phi double [ -0.0, %0 ]
  %nan = phi double [ 0x7FF8000000000000, %0 ]
  %extended = phi x86_fp80 [ 0xK3FFF8000000000000000, %0 ]
  %undef = phi i32 [ undef, %0 ]
  %poison = phi <2 x i32> [ poison, %0 ]
  %null = phi i8* [ null, %0 ]
  %zero = phi <vscale x 2 x i32> [ zeroinitializer, %0 ]
  %splat = phi <2 x i32> [ <i32 7, i32 7>, %0 ]
  %lanes = phi <2 x i32> [ <i32 1, i32 undef>, %0 ]
  %nulls = phi <2 x i8*> [ <i8* null, i8* null>, %0 ]
  %array = phi [2 x i16] [ [i16 1, i16 2], %0 ]
  %string = phi [4 x i8] [ c"a\22%\00", %0 ]
  %packed = phi <{ i8, %named }> [ <{ i8 1, %named { i32 2 } }>, %0 ]
  %quoted = phi i32* [ @"odd name", %0 ]
  %variable = phi %1* [ @1, %0 ]
  %alias = phi i32* [ @2, %0 ]
  %function = phi void ()* [ @3, %0 ]
  %nested = phi %1 [ { %0 { i8 1, i32 2 }, i64 3 }, %0 ]
  %field = phi i64* [ getelementptr (%1, %1* @1, i32 0, i32 1), %0 ]
  %sum = phi i64 [ add (i64 ptrtoint (%0* @0 to i64), i64 1), %0 ]
  %here = phi i8* [ blockaddress(@kinds, %1), %0 ]
  %there = phi i8* [ blockaddress(@3, %1), %0 ]
  %within = phi i64 [ ptrtoint (i8* blockaddress(@kinds, %1) to i64), %0 ]
  %local = phi void ()* [ dso_local_equivalent @kinds, %0 ]
  ret void
}

define void @3() {
  br label %1
1:
  ret void
}

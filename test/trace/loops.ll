; A pass that deletes its loop is reported without any IR. The change is still
; its own, and not the next pass's.
; RUN: %life %s 'function(loop(simple-loop-unswitch<nontrivial>,loop-deletion,loop-unroll-full),simplifycfg)' | FileCheck %s

; LLVM's own bisection agrees, within a whole pipeline.
; RUN: %python %S/Inputs/bisect_blame.py %plugin %s 'default<O3>' \
; RUN:   unrolled=LoopFullUnrollPass unswitched=SimpleLoopUnswitchPass

declare void @use(i32)

; CHECK-LABEL: function unrolled
; CHECK-NEXT:  pass instructions change how
; CHECK-NEXT:  {{loop-unroll-full|LoopFullUnrollPass}} 7 -> {{.*}} loops 1 -> 0 call +3
define void @unrolled() {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: function deleted
; CHECK-NEXT:  pass
; CHECK-NEXT:  {{loop-deletion|LoopDeletionPass}} 6 -> 2 -4 loops 1 -> 0
; CHECK-NEXT:  {{simplifycfg|SimplifyCFGPass}} 2 -> 1 -1 br -1
define void @deleted(i32 %n) {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Copying a vector loop is not vectorising.
; CHECK-LABEL: function unswitched
; CHECK-NEXT:  pass
; CHECK-NEXT:  {{simple-loop-unswitch|SimpleLoopUnswitchPass}} 11 -> {{[0-9]+ \+[0-9]+}} loops 1 -> 2 vector loops 1 -> 2
declare i1 @poll(<2 x i32>)
define void @unswitched(i1 noundef %loud, <2 x i32> %v) {
  br label %loop
loop:
  %index = phi i32 [ 0, %0 ], [ 2, %latch ]
  br i1 %loud, label %shout, label %whisper
shout:
  call void @use(i32 1)
  br label %latch
whisper:
  call i1 @poll(<2 x i32> %v)
  br label %latch
latch:
  call void @use(i32 0)
  %more = call i1 @poll(<2 x i32> %v)
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.isvectorized", i32 1}}

; RUN: %opt -passes=ir-summary -disable-output %s 2>&1 | FileCheck %s --match-full-lines
; RUN: %python -m check_summary %plugin %s

declare void @may_throw()
declare i32 @__gxx_personality_v0(...)
declare i32 @__CxxFrameHandler3(...)

; A successor is listed once, a phi's pair as often as it is written.
; CHECK-LABEL: function cases: 3 blocks, 4 instructions, 1 value
; CHECK-NEXT:  block entry (1 inst) -> other, same
; CHECK:       phi %p in same: 5 from entry, 5 from entry
define void @cases(i32 %n) {
  switch i32 %n, label %other [ i32 1, label %same
                                i32 2, label %other
                                i32 3, label %same ]
same:
  %p = phi i32 [ 5, %0 ], [ 5, %0 ]
  ret void
other:
  unreachable
}

; CHECK-LABEL: function jumps: {{.*}}
; CHECK-NEXT:  block entry (1 inst) -> b, a
; CHECK-NEXT:  block a (1 inst)
; CHECK-NEXT:  block b (1 inst) -> b
define void @jumps(i8* %to) {
  indirectbr i8* %to, [label %b, label %a, label %b]
a:
  indirectbr i8* %to, []
b:
  indirectbr i8* %to, [label %b]
}

; CHECK-LABEL: function itanium: 3 blocks, 4 instructions, 1 value
; CHECK-NEXT:  block entry (1 inst) -> fine, thrown
; CHECK:       opcodes: invoke=1 landingpad=1 resume=1 ret=1
define void @itanium() personality i32 (...)* @__gxx_personality_v0 {
  invoke void @may_throw() to label %fine unwind label %thrown
thrown:
  %e = landingpad { i8*, i32 } cleanup
  resume { i8*, i32 } %e
fine:
  ret void
}

; CHECK-LABEL: function windows: 6 blocks, 8 instructions, 3 values
; CHECK-NEXT:  block entry (1 inst) -> try
; CHECK-NEXT:  block try (1 inst) -> done, dispatch
; CHECK-NEXT:  block dispatch (1 inst) -> tidy, handler
; CHECK-NEXT:  block handler (2 insts) -> try
; CHECK-NEXT:  block tidy (2 insts)
; CHECK-NEXT:  block done (1 inst)
; CHECK-NEXT:  opcodes: br=1 catchpad=1 catchret=1 catchswitch=1 cleanuppad=1 cleanupret=1 invoke=1 ret=1
; CHECK-NEXT:  back edges: handler -> try
; CHECK-NEXT:  loop try: depth 1, 3 blocks, 4 insts
define void @windows() personality i32 (...)* @__CxxFrameHandler3 {
  br label %try
try:
  invoke void @may_throw() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %tidy
handler:
  %catch = catchpad within %switch []
  catchret from %catch to label %try
tidy:
  %cleanup = cleanuppad within none []
  cleanupret from %cleanup unwind to caller
done:
  ret void
}

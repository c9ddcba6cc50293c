; RUN: %life %s 'cgscc(inline,function-attrs,function(instsimplify))' | FileCheck %s
; RUN: %life %s 'always-inline,globaldce' | FileCheck %s --check-prefix=ALWAYS
; RUN: %life %s 'default<O3>' > /dev/null

; Newer inliners only gut the callee, and leave it for the adaptor to erase.
; CHECK-DAG:  {{^inline|^InlinerPass}} 3 -> 0 -3 inlined away
; CHECK-DAG:  {{^inline|^InlinerPass}} 2 -> 3 +1 add +1 call -1 mul +1
; ALWAYS:     function leaf
; ALWAYS-NEXT: pass
; ALWAYS-NEXT: {{always-inline|AlwaysInlinerPass}} 3 -> 0 -3 inlined away
define internal i32 @leaf(i32 %n) alwaysinline {
  %square = mul i32 %n, %n
  %sum = add i32 %square, %n
  ret i32 %sum
}

define i32 @root(i32 %n) {
  %result = call i32 @leaf(i32 %n)
  ret i32 %result
}

; A callee that dies within the SCC that is being worked on.
declare void @use(i32)
define internal void @ping(i32 %n) {
  call void @use(i32 %n)
  call void @pong(i32 %n)
  ret void
}

define void @pong(i32 %n) {
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %stop, label %again
again:
  %less = sub i32 %n, 1
  call void @ping(i32 %less)
  ret void
stop:
  ret void
}

source_filename = "pipeline.c"

; dce takes the three multiplications: 7 -> 4 instructions.
; simplifycfg then takes the branch: 4 -> 3.
define i32 @shrinks(i32 %x) {
entry:
  %a = mul i32 %x, 2
  %b = mul i32 %x, 3
  %c = mul i32 %x, 4
  %d = add i32 %x, 5
  br label %next
next:
  %e = add i32 %d, %x
  ret i32 %e
}

; globaldce takes all 2 instructions.
define internal i32 @unused(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}

define void @stays() {
  ret void
}

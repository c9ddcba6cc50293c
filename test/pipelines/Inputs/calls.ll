source_filename = "calls.c"

; 5 instructions, and 2 once its slot is promoted.
define internal i32 @twice(i32 %n) {
  %slot = alloca i32
  store i32 %n, i32* %slot
  %copy = load i32, i32* %slot
  %sum = add i32 %copy, %copy
  ret i32 %sum
}

; 4 instructions, of which one is redundant.
define i32 @caller(i32 %n) {
  %a = call i32 @twice(i32 %n)
  %b = xor i32 %a, 0
  %c = mul i32 %b, %n
  ret i32 %c
}

; 5 instructions.
define void @_ZN2ns4spinEi(i32 %n) {
  br label %again
again:
  %i = phi i32 [ 0, %0 ], [ %next, %again ]
  %next = call i32 @poll(i32 %i)
  switch i32 %next, label %again [ i32 0, label %done ]
done:
  ret void
}

declare i32 @poll(i32)

source_filename = "count.c"
target triple = "x86_64-unknown-linux-gnu"

declare i32 @helper(i32) nounwind

define i32 @count(i32 noundef %n) nounwind "target-cpu"="x86-64" {
entry:
  %buffer = alloca [16 x i32], align 16
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %step = tail call i32 @helper(i32 %i), !range !0
  %next = add nsw i32 %i, %step
  %dead = sdiv exact i32 %next, %n
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  fence seq_cst
  ret i32 %next
}

!0 = !{i32 1, i32 8}

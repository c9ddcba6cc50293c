source_filename = "shapes.c"

; 7 blocks, 15 instructions, 2 phis, 2 loops
define i32 @nest(i32 %n, <4 x i32> %v) !dbg !3 {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %w = add <4 x i32> %v, %v
  %j.next = add i32 %j, 1
  %more = icmp slt i32 %j.next, %n
  br i1 %more, label %inner, label %latch, !llvm.loop !7
latch:
  %i.next = add i32 %i, 1
  %again = icmp slt i32 %i.next, %n
  br i1 %again, label %outer, label %exit, !llvm.loop !5
exit:
  %r = mul i32 %i, %j
  ret i32 %r
dead:
  br label %deader
deader:
  br label %exit
}

; 3 blocks, 3 instructions, 1 loop with two ways in
define void @tangle(i1 %c) {
  br i1 %c, label %1, label %2
1:
  br label %2
2:
  br label %1
}

; 1 block, 5 instructions
define i32 @flat(i32 %x) {
  %a = add i32 %x, 1
  %b = add i32 %a, 2
  %c = mul i32 %b, %b
  %d = call i32 @nest(i32 %c, <4 x i32> zeroinitializer)
  ret i32 %d
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "shapes.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "nest", file: !1, line: 10, type: !4, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DISubroutineType(types: !{})
!5 = distinct !{!5, !6}
!6 = !DILocation(line: 12, scope: !3)
!7 = distinct !{!7, !{!"llvm.loop.isvectorized", i32 1}}

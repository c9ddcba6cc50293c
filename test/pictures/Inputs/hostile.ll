source_filename = "</title><!--\FF.c"

define void @"</script><b>\22'\5CN{&amp;}\FF"(i32 %n) {
"</script>":
  br label %"\22a\22]}\5C"
"\22a\22]}\5C":
  %"<i>" = phi i32 [ 0, %"</script>" ], [ %n, %"\22a\22]}\5C" ]
  %done = icmp eq i32 %"<i>", 0
  br i1 %done, label %"{&lt;|\FF}", label %"\22a\22]}\5C"
"{&lt;|\FF}":
  %unused = add i32 %n, 1
  ret void
}

define void @"$(touch x); it's \5CG"() {
  ret void
}

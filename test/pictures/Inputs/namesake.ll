source_filename = "lib/other.c"

define internal void @flat() {
  ret void
}

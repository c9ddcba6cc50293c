// The tool traces a source through clang, with the user's flags.
// RUN: ir-summary trace %s --function=scale -- --target=x86_64-linux-gnu | FileCheck %s
// RUN: ir-summary trace %s --function=scale -- --target=x86_64-linux-gnu -O1 | FileCheck %s --check-prefix=SCALAR

// CHECK:      function scale
// CHECK:      {{loop-vectorize|LoopVectorizePass}} {{.*}} vectorised loops 1 -> 2 vector loops 0 -> 1
// SCALAR:     function scale
// SCALAR-NOT: vector loops
// SCALAR:     loop-vectorize {{.*}} not vectorised
// SCALAR-NOT: vector loops
void scale(int *values, int count) {
  for (int i = 0; i < count; i++)
    values[i] *= 3;
}

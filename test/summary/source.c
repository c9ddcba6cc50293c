// What clang makes of everyday C.

// RUN: clang -O0 -S -emit-llvm -fno-discard-value-names %s -o %t.O0.ll
// RUN: clang -O2 -S -emit-llvm -fdiscard-value-names %s -o %t.O2.ll
// RUN: clang -O2 -g -c -emit-llvm -fdiscard-value-names %s -o %t.O2g.bc
// RUN: %python -m check_summary %plugin %t.O0.ll %t.O2.ll %t.O2g.bc
// RUN: %opt -passes=ir-summary -disable-output %t.O0.ll 2>&1 | FileCheck %s

// Text and bitcode agree, and -g adds only the loops' places.
// RUN: %opt -passes='ir-summary<output=%t.text>' %t.O2.ll -o %t.O2.bc
// RUN: %opt -passes='ir-summary<output=->' -disable-output %t.O2.bc | diff %t.text -
// RUN: %opt -passes='ir-summary<output=->' -disable-output %t.O2g.bc | sed 's/, at source.c:[0-9]*$//' | diff %t.text -

// RUN: clang -O0 -g -S -emit-llvm -fno-discard-value-names -Xclang -disable-O0-optnone %s -o %t.g.ll
// RUN: %opt -passes=mem2reg,ir-summary -disable-output %t.g.ll 2>&1 | FileCheck %s --check-prefix=SSA

// CHECK-LABEL: function choose: 4 blocks, {{.*}} [optnone]
// CHECK-NEXT:  block entry ({{.*}}) -> if.then, if.else
// CHECK-NOT:   phi
// CHECK:       opcodes: alloca=2 br=3 icmp=1 load=2 ret=1 store=3
// SSA-LABEL:   function choose: 4 blocks, 6 instructions, 2 values{{$}}
// SSA:         phi %result.0 in if.end: 3 from if.then, 4 from if.else
int choose(int flag) {
  int result;
  if (flag)
    result = 3;
  else
    result = 4;
  return result;
}

// CHECK-LABEL: function fibonacci:
// CHECK:       call=2
// CHECK-NEXT:  back edges: none
int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

// CHECK-LABEL: function total:
// CHECK:       loop for.cond: depth 1, 7 blocks, {{[0-9]+}} insts{{$}}
// CHECK-NEXT:  loop for.cond1: depth 2, 3 blocks, {{[0-9]+}} insts{{$}}
int total(int rows, int columns, int cells[rows][columns]) {
  int sum = 0;
  // SSA: loop for.cond: depth 1, {{.*}}, at source.c:[[@LINE+1]]
  for (int i = 0; i < rows; i++)
    // SSA-NEXT: loop for.cond1: depth 2, {{.*}}, at source.c:[[@LINE+1]]
    for (int j = 0; j < columns; j++)
      sum += cells[i][j];
  return sum;
}

// A loop made with goto has no llvm.loop, so its header gives the line.
void retry(int (*attempt)(void)) {
again:
  // SSA: loop again: depth 1, {{.*}}, at source.c:[[@LINE+1]]
  if (attempt())
    goto again;
}

// CHECK-LABEL: function interpret:
// CHECK:       block indirectgoto (2 insts) -> add, stop
// CHECK:       back edges: add -> indirectgoto
int interpret(const char *code) {
  static void *const actions[] = {&&add, &&stop};
  int sum = 0;
  goto *actions[*code++ & 1];
add:
  sum++;
  goto *actions[*code++ & 1];
stop:
  return sum;
}

// CHECK-LABEL: function patched:
// CHECK-NEXT:  block entry ({{.*}}) -> asm.fallthrough, taken
// CHECK:       callbr=1
int patched(void) {
  asm goto("" : : : : taken);
  return 0;
taken:
  return 1;
}

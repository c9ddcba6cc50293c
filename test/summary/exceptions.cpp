// RUN: clang++ --target=x86_64-linux-gnu -O0 -c -emit-llvm %s -o %t.O0.bc
// RUN: clang++ --target=x86_64-linux-gnu -O2 -c -emit-llvm %s -o %t.O2.bc
// RUN: clang++ --target=x86_64-windows-msvc -O2 -c -emit-llvm %s -o %t.msvc.bc
// RUN: %python -m check_summary %plugin %t.O0.bc %t.O2.bc %t.msvc.bc
// RUN: %opt -passes=ir-summary -disable-output %t.O2.bc 2>&1 | FileCheck %s --check-prefixes=CHECK,ITANIUM
// RUN: %opt -passes=ir-summary -disable-output %t.msvc.bc 2>&1 | FileCheck %s --check-prefixes=CHECK,MSVC

struct Guard {
  ~Guard();
};
int attempt(int);

// CHECK:   demangled: {{.*}}net::persist(int)
// ITANIUM: opcodes: {{.*}} invoke={{.*}} landingpad={{.*}} resume=1
// MSVC:    opcodes: {{.*}} catchpad=1 catchret=1 catchswitch=1 cleanuppad=1 cleanupret=1
// CHECK:   loop {{.*}}: depth 1
namespace net {
int persist(int delay) {
  Guard guard;
  for (;;) {
    try {
      return attempt(delay);
    } catch (int longer) {
      delay += longer;
    }
  }
}
} // namespace net

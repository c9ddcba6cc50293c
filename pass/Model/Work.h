//===- Work.h - What is slow in a function, loop by loop --------*- C++ -*-===//
//
// A count over the whole function cannot show that a call has moved into a
// loop. This can, and it holds no line numbers, so it belongs in a baseline.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_WORK_H
#define IRSUMMARY_MODEL_WORK_H

#include "Support/LLVM.h"
#include <string>
#include <vector>

namespace irsummary {

/// The kinds of instruction that cost far more than the rest.
enum class Cost {
  Call,
  IndirectCall,
  LibraryCall,
  Division,
  Atomic,
  Panic,
  StackSlot, ///< Of 512 bytes or more.
};

inline constexpr llvm::StringLiteral CostNames[] = {
    "call",   "indirect_call", "library_call", "division",
    "atomic", "panic",         "stack_slot"};

inline StringRef nameOf(Cost C) { return CostNames[static_cast<int>(C)]; }

enum class LoopKind { Vector, Scalar, Outer, Remainder };

inline constexpr llvm::StringLiteral LoopKindNames[] = {"vector", "scalar",
                                                        "outer", "remainder"};

inline StringRef nameOf(LoopKind K) {
  return LoopKindNames[static_cast<int>(K)];
}

/// What a loop does in its own blocks, without those of nested loops.
struct LoopWork {
  LoopKind Kind = LoopKind::Scalar;
  unsigned Depth = 1, Instructions = 0;
  unsigned Lanes = 0, VectorBits = 0;
  unsigned IndirectCalls = 0, Divisions = 0, Atomics = 0;
  /// Tests whose failure ends in a call that does not return.
  unsigned Checks = 0;
  unsigned Exits = 0; ///< Blocks that can leave it.
  /// Sorted, each once. A library call goes by its C name, such as "pow".
  std::vector<std::string> Callees = {};
  /// Likewise, what its checks call when they fail.
  std::vector<std::string> Handlers = {};
};

inline constexpr std::pair<llvm::StringLiteral, unsigned LoopWork::*>
    AllLoopCounts[] = {{"depth", &LoopWork::Depth},
                       {"instructions", &LoopWork::Instructions},
                       {"lanes", &LoopWork::Lanes},
                       {"vector_bits", &LoopWork::VectorBits},
                       {"indirect_calls", &LoopWork::IndirectCalls},
                       {"divisions", &LoopWork::Divisions},
                       {"atomics", &LoopWork::Atomics},
                       {"checks", &LoopWork::Checks},
                       {"exits", &LoopWork::Exits}};

struct Workload {
  std::vector<LoopWork> Loops; ///< In the order of Structure::Loops.
  /// The library calls of the whole function, sorted, each once.
  std::vector<std::string> LibraryCallees;
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_WORK_H

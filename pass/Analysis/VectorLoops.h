//===- VectorLoops.h - Which loops do several iterations at a time --------===//
//
// Vector types alone do not tell: they also turn up in scalar loops, where two
// fields are copied or updated together. Nor does llvm.loop.isvectorized, which
// also marks remainders and loops that were only interleaved.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_VECTORLOOPS_H
#define IRSUMMARY_ANALYSIS_VECTORLOOPS_H

#include "Support/LLVM.h"
#include "llvm/Support/TypeSize.h"

namespace llvm {
class BasicBlock;
class MDNode;
} // namespace llvm

namespace irsummary {

/// The node of a property, such as "llvm.loop.unroll.disable", or null.
const llvm::MDNode *loopProperty(const llvm::BasicBlock &Latch,
                                 StringRef Property);

struct InnermostLoop {
  const llvm::BasicBlock *Header, *Latch;
  /// Those of its blocks that hold a vector instruction.
  ArrayRef<const llvm::BasicBlock *> VectorBlocks;
  function_ref<bool(const llvm::BasicBlock *)> Contains;

  /// Whether the loop vectoriser made it, or left it behind.
  bool isMarkedVectorized() const;
  /// Whether it only finishes what a vectorised or unrolled loop left over.
  bool isRemainder() const;
  bool isVector() const;
  /// The size in bits of its widest vector.
  unsigned widestVector() const;
  /// How many elements most of its vectors have.
  llvm::ElementCount lanes() const;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_VECTORLOOPS_H

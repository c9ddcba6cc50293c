//===- Compat.h - Differences between LLVM versions in the IR ---*- C++ -*-===//

#ifndef IRSUMMARY_ANALYSIS_COMPAT_H
#define IRSUMMARY_ANALYSIS_COMPAT_H

#include "Model/Structure.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Function.h"

namespace irsummary {

/// Maps the blocks of one function at a time to their place in source order.
/// Any other block, which only invalid IR refers to, maps to 0.
class BlockIndices {
public:
#if LLVM_VERSION_MAJOR >= 20
  void reset(const llvm::Function &F) {
    Indices.assign(F.getMaxBlockNumber(), 0);
  }
  void set(const llvm::BasicBlock &BB, unsigned Index) {
    Indices[BB.getNumber()] = Index;
  }
  unsigned get(const llvm::BasicBlock *BB) const {
    return BB->getNumber() < Indices.size() ? Indices[BB->getNumber()] : 0;
  }

private:
  std::vector<unsigned> Indices;
#else
  void reset(const llvm::Function &) { Indices.clear(); }
  void set(const llvm::BasicBlock &BB, unsigned Index) { Indices[&BB] = Index; }
  unsigned get(const llvm::BasicBlock *BB) const { return Indices.lookup(BB); }

private:
  llvm::DenseMap<const llvm::BasicBlock *, unsigned> Indices;
#endif
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_COMPAT_H

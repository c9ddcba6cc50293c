//===- Sites.h - The loops and calls that are left, and why -----*- C++ -*-===//

#ifndef IRSUMMARY_ANALYSIS_SOURCE_SITES_H
#define IRSUMMARY_ANALYSIS_SOURCE_SITES_H

#include "Analysis/Namer.h"
#include "Analysis/Source/Locator.h"
#include "llvm/Support/TypeSize.h"

namespace irsummary {

class Remarks;

/// What the IR shows of an innermost loop, besides what its structure has.
struct LoopFacts {
  bool IsRemainder = false, IsMarkedVectorized = false;
  llvm::ElementCount Lanes = llvm::ElementCount::getFixed(0);
};

/// A function that has just been walked.
struct FunctionShape {
  const llvm::Function &F;
  const WalkedFunction &Walked;
  const Structure &Shape;
  ArrayRef<LoopFacts> Facts; ///< For each loop, with Detail::Sites.
};

/// Each has one entry for all the copies of a loop or a call. \p Said may be
/// null.
std::vector<SourceMap::Loop> findLoops(const FunctionShape &In, Locator &Places,
                                       const Remarks *Said);
std::vector<SourceMap::Call> findCalls(const FunctionShape &In, Locator &Places,
                                       const Remarks *Said,
                                       ConstantSpeller &Constants);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SOURCE_SITES_H

//===- Remarks.h - What the inliner and the vectoriser said -----*- C++ -*-===//
//
// A pass remarks on every attempt, also on code that is later copied, moved or
// deleted. So remarks are kept in a form that can be looked up from what is
// left: those on a call by its location, and those on a loop by its blocks.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_SOURCE_REMARKS_H
#define IRSUMMARY_ANALYSIS_SOURCE_REMARKS_H

#include "Analysis/Source/DebugInfo.h"
#include "Model/Source.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {
class CallBase;
class DiagnosticInfoIROptimization;
} // namespace llvm

namespace irsummary {

class Remarks {
public:
  /// \p M must be as the pipeline finds it.
  explicit Remarks(const llvm::Module &M);

  /// Ignores the remarks of other passes.
  void add(const llvm::DiagnosticInfoIROptimization &R, bool CostIsPartial);
  /// How many have been kept. See Rationale::Remark.
  unsigned count() const { return Count; }

  /// The symbol that \p Function had when the pipeline began, or empty. Mere
  /// locations, without full debug info, do not hold it.
  StringRef symbolOf(const llvm::DISubprogram &Function) const;

  /// Each of these is empty if nothing was said.
  Rationale whyCalled(const llvm::CallBase &Call) const;
  Rationale whyInlined(StringRef Callee, const llvm::Function &Caller) const;

  /// Why each loop of \p F is scalar. \p Starts has the loopStart() of each.
  /// \p LoopOf gives the innermost loop of a block, or NoIndex.
  std::vector<Rationale>
  whyScalar(const llvm::Function &F, ArrayRef<const llvm::DILocation *> Starts,
            function_ref<unsigned(const llvm::BasicBlock &)> LoopOf) const;

  /// The width that the vectoriser chose for the loop at \p Start, whose
  /// vectors mostly have \p Elements. Those can hold several fields of each
  /// iteration.
  unsigned lanesOf(const llvm::Function &F, const llvm::DILocation &Start,
                   unsigned Elements) const;

private:
  /// What the vectoriser made of one loop, in one run.
  struct LoopRemark {
    /// The blocks that it named. These follow when blocks are merged.
    SmallVector<llvm::WeakTrackingVH, 2> Blocks;
    Rationale Why;
    /// It gives any reasons first, and then concludes with the loop's start.
    bool IsConcluded = false;
    unsigned Line = 0;
    unsigned Lanes = 0; ///< 0 if it declined.
  };

  void addOnCall(const llvm::DiagnosticInfoIROptimization &R,
                 bool CostIsPartial);
  void addOnLoop(const llvm::DiagnosticInfoIROptimization &R);
  ArrayRef<LoopRemark> onLoopsOf(const llvm::Function &F) const;
  Rationale find(const llvm::Function &Caller, StringRef Callee,
                 ArrayRef<uint64_t> Places) const;

  unsigned Count = 0;
  llvm::DenseMap<const llvm::DISubprogram *, std::string> Symbols;
  std::vector<Rationale> OnCalls;
  /// By a hash of caller, callee and place. The latest remark wins.
  llvm::DenseMap<uint64_t, unsigned> CallIndices;
  llvm::StringMap<std::vector<LoopRemark>> OnLoops; ///< By function.
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SOURCE_REMARKS_H

//===- Work.h - From costly instructions to the work of loops ---*- C++ -*-===//

#ifndef IRSUMMARY_ANALYSIS_WORK_H
#define IRSUMMARY_ANALYSIS_WORK_H

#include "Analysis/Namer.h"
#include "Model/Work.h"
#include "llvm/Support/TypeSize.h"

namespace irsummary {

/// What the IR shows of a loop, besides what its structure has.
struct LoopFacts {
  LoopKind Kind = LoopKind::Outer;
  bool IsMarkedVectorized = false;
  llvm::ElementCount Lanes = llvm::ElementCount::getFixed(0);
  unsigned VectorBits = 0;
};

struct CostlyInstruction {
  const llvm::Instruction *I;
  Cost Kind;
  const llvm::GlobalValue *Callee; ///< Null unless it is a direct call.
  /// The loop that it is in. A panic has left its loop, so it has an entry for
  /// each test within a loop that leads to it.
  SmallVector<unsigned, 1> Loops = {};

  /// The symbol that it calls, or the C name of a library call; or empty.
  std::string calleeName(ConstantSpeller &Constants) const;
};

/// A function that has just been walked.
struct FunctionShape {
  const llvm::Function &F;
  const WalkedFunction &Walked;
  const Structure &Shape;
  /// With Detail::Work or Detail::Sites.
  ArrayRef<LoopFacts> Facts;
  llvm::MutableArrayRef<CostlyInstruction> Costs;
};

/// Fills in the Loops of each of In.Costs.
void placeInLoops(const FunctionShape &In);

/// Call placeInLoops() first.
Workload addUpWork(const FunctionShape &In, ConstantSpeller &Constants);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_WORK_H

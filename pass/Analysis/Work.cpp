//===- Work.cpp - From costly instructions to the work of loops -----------===//

#include "Analysis/Work.h"
#include "Analysis/Intrinsics.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace irsummary {

std::string CostlyInstruction::calleeName(ConstantSpeller &Constants) const {
  if (!Callee)
    return "";
  return Kind == Cost::LibraryCall ? operationOf(Callee->getName()).str()
                                   : Constants.symbolOf(*Callee);
}

static unsigned loopOf(const FunctionShape &In, const BasicBlock *BB) {
  return In.Shape.Blocks[In.Walked.Indices.get(BB)].Loop;
}

/// For each loop, how many of its own blocks can leave it.
static std::vector<unsigned> countExits(const Structure &Shape) {
  std::vector<unsigned> Exits(Shape.Loops.size());
  for (const Structure::Block &B : Shape.Blocks)
    if (B.Loop != NoIndex)
      Exits[B.Loop] += any_of(Shape.successors(B), [&](unsigned To) {
        unsigned Other = Shape.Blocks[To].Loop;
        return Other != B.Loop &&
               (Other == NoIndex || Shape.Loops[Other].Parent != B.Loop);
      });
  return Exits;
}

/// Adds the loop of each test that leads to \p BB. A few blocks may lie
/// between, as when an exception is constructed before it is thrown.
static void addTests(const FunctionShape &In, const BasicBlock *BB,
                     ArrayRef<unsigned> Exits, unsigned StepsLeft,
                     SmallVectorImpl<unsigned> &Loops) {
  SmallPtrSet<const BasicBlock *, 4> Seen;
  for (const BasicBlock *From : predecessors(BB)) {
    if (!Seen.insert(From).second)
      continue;
    const Instruction &Branch = From->back();
    const auto *Invoke = dyn_cast<InvokeInst>(&Branch);
    if (Invoke && Invoke->getNormalDest() != BB)
      continue;
    if (unsigned L = loopOf(In, From); L != NoIndex) {
      // What follows the only way out of a loop is not a check within it.
      if (Exits[L] > 1)
        Loops.push_back(L);
    } else if (StepsLeft && (Invoke || Branch.getNumSuccessors() == 1)) {
      addTests(In, From, Exits, StepsLeft - 1, Loops);
    }
  }
}

void placeInLoops(const FunctionShape &In) {
  if (In.Shape.Loops.empty())
    return;
  constexpr unsigned MostBlocksBetween = 4;
  std::vector<unsigned> Exits = countExits(In.Shape);
  for (CostlyInstruction &C : In.Costs)
    if (unsigned L = loopOf(In, C.I->getParent()); L != NoIndex)
      C.Loops.push_back(L);
    else if (C.Kind == Cost::Panic)
      addTests(In, C.I->getParent(), Exits, MostBlocksBetween, C.Loops);
}

static void sortUnique(std::vector<std::string> &Names) {
  llvm::sort(Names);
  Names.erase(std::unique(Names.begin(), Names.end()), Names.end());
}

Workload addUpWork(const FunctionShape &In, ConstantSpeller &Constants) {
  Workload Result;
  for (auto [L, Facts] : zip(In.Shape.Loops, In.Facts))
    Result.Loops.push_back({Facts.Kind, L.Depth, /*Instructions=*/0,
                            Facts.Lanes.getKnownMinValue(), Facts.VectorBits});
  for (auto [L, Exits] : zip(Result.Loops, countExits(In.Shape)))
    L.Exits = Exits;
  for (const Structure::Block &B : In.Shape.Blocks)
    if (B.Loop != NoIndex)
      Result.Loops[B.Loop].Instructions += B.Instructions;

  for (const CostlyInstruction &C : In.Costs) {
    if (C.Kind == Cost::LibraryCall)
      Result.LibraryCallees.push_back(C.calleeName(Constants));
    for (unsigned Index : C.Loops) {
      LoopWork &L = Result.Loops[Index];
      L.IndirectCalls += C.Kind == Cost::IndirectCall;
      L.Divisions += C.Kind == Cost::Division;
      L.Atomics += C.Kind == Cost::Atomic;
      L.Checks += C.Kind == Cost::Panic;
      if (C.Kind == Cost::Call || C.Kind == Cost::LibraryCall)
        L.Callees.push_back(C.calleeName(Constants));
      else if (C.Kind == Cost::Panic && C.Callee)
        L.Handlers.push_back(C.calleeName(Constants));
    }
  }
  sortUnique(Result.LibraryCallees);
  for (LoopWork &L : Result.Loops) {
    sortUnique(L.Callees);
    sortUnique(L.Handlers);
  }
  return Result;
}

} // namespace irsummary

//===- Sites.cpp - The loops and calls that are left, and why -------------===//

#include "Analysis/Source/Sites.h"
#include "Analysis/Intrinsics.h"
#include "Analysis/Source/Remarks.h"
#include "Support/Hash.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace irsummary {

/// Equal for copies: for what was written in one place, and came into the
/// function through one of its own calls.
static uint64_t hashSite(const Location &At, StringRef Callee = "") {
  Hash H;
  for (const Position &P : {At.front(), At.back()})
    H.add(P.File).add(P.Line).add(P.Column);
  return H.add(Callee).value() >> 1;
}

/// Sorts by the line in the function's own source. The unknown come last.
template <typename Site> static void sortSites(std::vector<Site> &Sites) {
  auto Order = [](const Site &S) {
    Position Outer = S.At.empty() ? Position() : S.At.back();
    return std::tuple(Outer.Line - 1, Outer.Column,
                      S.At.empty() ? 0 : S.At.front().Line);
  };
  llvm::stable_sort(
      Sites, [&](const Site &A, const Site &B) { return Order(A) < Order(B); });
}

/// The first call in the chain of \p Start whose function holds \p Other too.
static const DILocation *widen(const DILocation *Start,
                               const DILocation *Other) {
  if (callerOf(*Start) == callerOf(*Other))
    return Start;
  SmallPtrSet<const DILocation *, 16> Calls;
  for (const DILocation *Call = callerOf(*Other);
       Call && Calls.insert(Call).second;)
    Call = callerOf(*Call);
  for (unsigned Depth = 0; Depth != DeepestScope && callerOf(*Start) &&
                           !Calls.count(callerOf(*Start));
       ++Depth)
    Start = callerOf(*Start);
  return Start;
}

/// Fills in the \p Starts that the front end did not mark, as rustc does not.
/// The latch may come from an inlined iterator, so its location is widened to
/// the function that holds the whole loop.
static void guessStarts(const FunctionShape &In,
                        MutableArrayRef<const DILocation *> Starts) {
  std::vector<const DILocation *> Guesses(Starts.size());
  for (Structure::Edge E : In.Shape.BackEdges) {
    const DILocation *Branch = locationOf(In.Walked.Blocks[E.From]->back());
    Guesses[In.Shape.Blocks[E.To].Loop] =
        Branch && Branch->getLine() ? Branch
                                    : firstLine(*In.Walked.Blocks[E.To]);
  }
  for (auto [BB, Block] : zip(In.Walked.Blocks, In.Shape.Blocks))
    if (Block.Loop != NoIndex && !Starts[Block.Loop] && Guesses[Block.Loop])
      for (const Instruction &I : *BB)
        if (const DILocation *L = locationOf(I); L && L->getLine())
          Guesses[Block.Loop] = widen(Guesses[Block.Loop], L);
  for (auto [Start, Guess] : zip(Starts, Guesses))
    Start = Start ? Start : Guess;
}

static SourceMap::Loop describeLoop(const Structure::Loop &L,
                                    const LoopFacts &Facts) {
  SourceMap::Loop Site;
  Site.Kind = L.Vector            ? SourceMap::Loop::Vector
              : Facts.IsRemainder ? SourceMap::Loop::Remainder
              : L.Innermost       ? SourceMap::Loop::Scalar
                                  : SourceMap::Loop::Outer;
  Site.Lanes = Facts.Lanes.getKnownMinValue();
  Site.Scalable = Facts.Lanes.isScalable();
  if (Site.Kind == SourceMap::Loop::Scalar)
    Site.Why.Reason = L.Irreducible              ? "it has several ways in"
                      : Facts.IsMarkedVectorized ? "it was only interleaved"
                                                 : "";
  return Site;
}

std::vector<SourceMap::Loop> findLoops(const FunctionShape &In, Locator &Places,
                                       const Remarks *Said) {
  const Structure &Shape = In.Shape;
  std::vector<const DILocation *> Starts(Shape.Loops.size());
  for (Structure::Edge E : Shape.BackEdges)
    if (const DILocation *Start = loopStart(*In.Walked.Blocks[E.From]))
      Starts[Shape.Blocks[E.To].Loop] = Start;
  std::vector<Rationale> Reasons(Starts.size());
  if (Said)
    Reasons = Said->whyScalar(In.F, Starts, [&](const BasicBlock &BB) {
      return Shape.Blocks[In.Walked.Indices.get(&BB)].Loop;
    });
  guessStarts(In, Starts);

  std::vector<SourceMap::Loop> Sites;
  DenseMap<uint64_t, size_t> Indices;
  for (size_t L = 0; L != Starts.size(); ++L) {
    SourceMap::Loop Copy = describeLoop(Shape.Loops[L], In.Facts[L]);
    Copy.At = Places.locate(Starts[L]);
    if (!Reasons[L].empty() && Shape.Loops[L].Innermost)
      Copy.Why = std::move(Reasons[L]);
    size_t Index = Copy.At.empty()
                       ? Sites.size()
                       : Indices.try_emplace(hashSite(Copy.At), Sites.size())
                             .first->second;
    if (Index == Sites.size()) {
      Sites.push_back(std::move(Copy));
      continue;
    }
    // The remarks are on the original, which may have become the remainder.
    SourceMap::Loop &Site = Sites[Index];
    if (std::pair(Copy.Kind, Site.Lanes) < std::pair(Site.Kind, Copy.Lanes))
      std::swap(Site, Copy);
    if (!Site.Why.Remark && Copy.Why.Remark)
      Site.Why = std::move(Copy.Why);
  }
  for (SourceMap::Loop &Site : Sites)
    if (Site.Kind != SourceMap::Loop::Scalar)
      Site.Why = {};
  sortSites(Sites);
  return Sites;
}

/// What the IR itself says of why \p Call is still a call.
static StringRef evidentReason(const CallBase &Call, const Value &Target) {
  const auto *Callee = dyn_cast<Function>(&Target);
  if (!Callee)
    return "the callee is chosen at run time";
  if (Callee->isDeclaration())
    return "its body is not in this module";
  if (Call.getFunction()->hasOptNone())
    return "the caller is not optimised";
  return Call.isNoInline() ? "noinline function attribute" : "";
}

std::vector<SourceMap::Call> findCalls(const FunctionShape &In, Locator &Places,
                                       const Remarks *Said,
                                       ConstantSpeller &Constants) {
  auto IsInLoop = [&](const BasicBlock *BB) {
    return In.Shape.Blocks[In.Walked.Indices.get(BB)].Loop != NoIndex;
  };
  std::vector<SourceMap::Call> Sites;
  DenseMap<uint64_t, size_t> Indices;
  auto Add = [&](const CallBase &Call) {
    const Value *Target =
        Call.getCalledOperand()->stripPointerCastsAndAliases();
    const auto *Callee = dyn_cast<Function>(Target);
    bool IsPanic = isPanic(Call);
    if (!IsPanic &&
        (isa<InlineAsm>(Target) || (Callee && Callee->isIntrinsic())))
      return;
    SourceMap::Call Copy{Places.locate(locationOf(Call)), ""};
    if (isa<Function, GlobalIFunc>(Target))
      Copy.Callee = Constants.symbolOf(*cast<GlobalValue>(Target));
    auto [It, IsNew] = Indices.try_emplace(
        hashSite(Copy.At.empty() ? Location(1) : Copy.At, Copy.Callee),
        Sites.size());
    if (IsNew) {
      Copy.IsPanic = IsPanic;
      Copy.Why = Said && !IsPanic ? Said->whyCalled(Call) : Rationale();
      if (Copy.Why.empty() && !IsPanic)
        Copy.Why.Reason = evidentReason(Call, *Target).str();
      Sites.push_back(std::move(Copy));
    }
    SourceMap::Call &Site = Sites[It->second];
    ++Site.Copies;
    // A panic leaves its loop. It is the test for it that is inside.
    Site.InLoop |=
        IsInLoop(Call.getParent()) ||
        (IsPanic && any_of(predecessors(Call.getParent()), IsInLoop));
  };
  for (const BasicBlock *BB : In.Walked.Blocks)
    for (const Instruction &I : *BB)
      if (const auto *Call = dyn_cast<CallBase>(&I))
        Add(*Call);
  sortSites(Sites);
  return Sites;
}

} // namespace irsummary

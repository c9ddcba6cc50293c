//===- Sites.cpp - The loops and calls that are left, and why -------------===//

#include "Analysis/Source/Sites.h"
#include "Analysis/Source/Remarks.h"
#include "Support/Hash.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace irsummary {

/// Equal for what was written in one place, and came into the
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
    return std::tuple(!Outer.Line, Outer.Line, Outer.Column,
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

namespace {
/// One loop of the IR.
struct LoopCopy : SourceMap::Loop {
  bool IsMarkedVectorized = false;
  bool IsGuessed = false; ///< See guessStarts().
};
} // namespace

static LoopCopy describeLoop(const FunctionShape &In, size_t Index) {
  const Structure::Loop &L = In.Shape.Loops[Index];
  const LoopFacts &Facts = In.Facts[Index];
  LoopCopy Copy;
  Copy.Kind = Facts.Kind;
  Copy.Copies = {static_cast<unsigned>(Index)};
  Copy.Lanes = Facts.Lanes.getKnownMinValue();
  Copy.Scalable = Facts.Lanes.isScalable();
  Copy.IsMarkedVectorized = Facts.IsMarkedVectorized;
  Copy.Why.Reason = In.F.hasOptNone()          ? "the function is not optimised"
                    : L.Irreducible            ? "it has several ways in"
                    : Facts.IsMarkedVectorized ? "it was only interleaved"
                                               : "";
  return Copy;
}

/// Adds to \p Sites each distinct fate among \p Copies, which share a location.
/// Unswitching or inlining can leave one copy vectorised and another not.
static void addFates(MutableArrayRef<LoopCopy> Copies,
                     std::vector<SourceMap::Loop> &Sites) {
  bool HasVector =
      any_of(Copies, [](auto &C) { return C.Kind == LoopKind::Vector; });
  // The remarks are on the original loop. It may have become a remainder, or
  // have been copied since.
  auto *Heard = find_if(Copies, [](auto &C) { return C.Why.Remark != 0; });
  size_t First = Sites.size();
  for (LoopCopy &Copy : Copies) {
    if (Copy.Kind == LoopKind::Remainder ||
        (Copy.Kind == LoopKind::Scalar && Copy.IsMarkedVectorized && HasVector))
      continue;
    SourceMap::Loop Site = Copy;
    if (Site.Kind != LoopKind::Scalar)
      Site.Why = {};
    else if (!Site.Why.Remark && Heard != Copies.end())
      Site.Why = Heard->Why;
    auto Same = std::find_if(Sites.begin() + First, Sites.end(),
                             [&](auto &S) { return S.hasFateOf(Site); });
    if (Same == Sites.end())
      Sites.push_back(std::move(Site));
    else
      append_range(Same->Copies, Site.Copies);
  }
  // A remainder whose start is guessed may well be that of a loop nearby.
  if (Sites.size() == First && !Copies.front().IsGuessed)
    Sites.emplace_back(Copies.front()).Why = {};
}

std::vector<SourceMap::Loop> findLoops(const FunctionShape &In, Locator &Places,
                                       const Remarks *Said) {
  const Structure &Shape = In.Shape;
  std::vector<const DILocation *> Marked(Shape.Loops.size());
  for (Structure::Edge E : Shape.BackEdges)
    if (const DILocation *Start = loopStart(*In.Walked.Blocks[E.From]))
      Marked[Shape.Blocks[E.To].Loop] = Start;
  std::vector<Rationale> Reasons(Marked.size());
  if (Said)
    Reasons = Said->whyScalar(In.F, Marked, [&](const BasicBlock &BB) {
      return Shape.Blocks[In.Walked.Indices.get(&BB)].Loop;
    });
  std::vector<const DILocation *> Starts = Marked;
  guessStarts(In, Starts);

  MapVector<uint64_t, SmallVector<LoopCopy, 1>> ByLocation;
  for (size_t L = 0; L != Starts.size(); ++L) {
    LoopCopy Copy = describeLoop(In, L);
    Copy.At = Places.locate(Starts[L]);
    Copy.IsGuessed = !Marked[L];
    if (!Reasons[L].empty() && Shape.Loops[L].Innermost)
      Copy.Why = std::move(Reasons[L]);
    if (Copy.Lanes && Said && Starts[L])
      Copy.Lanes = Said->lanesOf(In.F, *Starts[L], Copy.Lanes);
    uint64_t Key = Copy.At.empty() ? L : hashSite(Copy.At);
    ByLocation[Key].push_back(std::move(Copy));
  }
  std::vector<SourceMap::Loop> Sites;
  for (auto &Entry : ByLocation)
    addFates(Entry.second, Sites);
  sortSites(Sites);
  return Sites;
}

/// What the IR itself says of why \p Call is still a call.
static StringRef evidentReason(const CallBase &Call, const Value *Target) {
  const auto *Callee = dyn_cast_or_null<Function>(Target);
  if (!Callee)
    return "the callee is chosen at run time";
  if (Callee->isDeclaration())
    return "its body is not in this module";
  if (Call.getFunction()->hasOptNone())
    return "the caller is not optimised";
  return Call.isNoInline() ? "noinline function attribute" : "";
}

/// A variable's own instruction has no location, but the start of its lifetime
/// is where it was declared.
static const DILocation *declarationOf(const Instruction &Slot) {
  const DILocation *First = nullptr;
  for (const User *U : Slot.users())
    if (const DILocation *L = locationOf(*cast<Instruction>(U));
        L && L->getLine() && (!First || L->getLine() < First->getLine()))
      First = L;
  return First;
}

std::vector<SourceMap::Operation> findOperations(const FunctionShape &In,
                                                 Locator &Places,
                                                 const Remarks *Said,
                                                 ConstantSpeller &Constants) {
  std::vector<SourceMap::Operation> Sites;
  DenseMap<uint64_t, size_t> Indices;
  for (const CostlyInstruction &C : In.Costs) {
    SourceMap::Operation Copy{Places.locate(C.Kind == Cost::StackSlot
                                                ? declarationOf(*C.I)
                                                : locationOf(*C.I)),
                              C.calleeName(Constants)};
    Copy.Kind = C.Kind;
    if (C.Kind == Cost::Call || C.Kind == Cost::IndirectCall) {
      const auto &Call = cast<CallBase>(*C.I);
      Copy.Why = Said ? Said->whyCalled(Call) : Rationale();
      if (Copy.Why.empty())
        Copy.Why.Reason = evidentReason(Call, C.Callee).str();
    }
    auto [It, IsNew] = Indices.try_emplace(
        hashSite(Copy.At.empty() ? Location(1) : Copy.At,
                 C.Callee ? StringRef(Copy.Callee) : nameOf(C.Kind)),
        Sites.size());
    // Of copies that differ, the one in a loop matters most.
    if (IsNew)
      Sites.push_back(std::move(Copy));
    else if (!Sites[It->second].InLoop && !C.Loops.empty())
      Sites[It->second].Why = std::move(Copy.Why);
    SourceMap::Operation &Site = Sites[It->second];
    ++Site.Copies;
    Site.InLoop |= !C.Loops.empty();
    for (unsigned L : C.Loops)
      if (Site.Loops.empty() || Site.Loops.back() != L)
        Site.Loops.push_back(L);
  }
  sortSites(Sites);
  return Sites;
}

} // namespace irsummary

//===- Remarks.cpp - What the inliner and the vectoriser said -------------===//

#include "Analysis/Source/Remarks.h"
#include "Analysis/VectorLoops.h"
#include "Model/Structure.h"
#include "Support/Hash.h"
#include "Support/Symbols.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

Remarks::Remarks(const Module &M) {
  for (const Function &F : M)
    if (const DISubprogram *Info = subprogramOf(F);
        Info && Info->getLinkageName().empty())
      Symbols.try_emplace(Info, F.getName());
}

StringRef Remarks::symbolOf(const DISubprogram &Function) const {
  auto It = Symbols.find(&Function);
  return It == Symbols.end() ? StringRef() : It->second;
}

void Remarks::add(const DiagnosticInfoIROptimization &R, bool CostIsPartial) {
  // A pragma makes the vectoriser leave its name off, so that clang prints it.
  if (R.getPassName() == "inline")
    addOnCall(R, CostIsPartial);
  else if (R.getPassName() == "loop-vectorize" || R.getPassName().empty())
    addOnLoop(R);
}

// The places under which a remark on a call is filed, besides its location.
static constexpr uint64_t Anywhere = 1, WhereInlined = 2;

static uint64_t keyOf(StringRef Caller, StringRef Callee, uint64_t Place) {
  return hashOf(Caller, GlobalValue::dropLLVMManglingEscape(Callee), Place) >>
         1;
}

/// Tells apart the copies of one call that were inlined in different places.
static uint64_t hashChain(const DILocation *L) {
  Hash H;
  for (unsigned Depth = 0; L && Depth != DeepestScope;
       L = callerOf(*L), ++Depth)
    H.add(L->getLine()).add(L->getColumn());
  return H.add("chain").value();
}

void Remarks::addOnCall(const DiagnosticInfoIROptimization &R,
                        bool CostIsPartial) {
  // That a callee has no body can be seen at the end.
  if (R.getRemarkName() == "NoDefinition" || R.isAnalysis())
    return;
  StringRef Callee;
  Rationale Why;
  for (const auto &Argument : R.getArgs()) {
    if (Argument.Key == "Callee")
      Callee = Argument.Val;
    else if (Argument.Key == "Reason")
      Why.Reason = Argument.Val;
    else if (Argument.Key == "Cost")
      to_integer(Argument.Val, Why.Cost.emplace());
    else if (Argument.Key == "Threshold")
      to_integer(Argument.Val, Why.Threshold.emplace());
  }
  if (Callee.empty() || Why.empty())
    return;
  Why.CostIsPartial = CostIsPartial && Why.Cost && !R.isPassed();
  Why.Remark = ++Count;
  OnCalls.push_back(std::move(Why));
  auto File = [&](uint64_t Place) {
    CallIndices[keyOf(R.getFunction().getName(), Callee, Place)] =
        OnCalls.size() - 1;
  };
  if (R.isPassed())
    return File(WhereInlined);

  DiagnosticLocation At = R.getLocation();
  File(Anywhere);
  File(hashOf(At.getLine(), At.getColumn()));
  // The remark has only the call's block and its innermost position. The limit
  // keeps a block of many calls from taking quadratic time.
  unsigned Budget = 512;
  if (const auto *Block = dyn_cast_or_null<BasicBlock>(R.getCodeRegion()))
    for (auto I = Block->begin(); I != Block->end() && --Budget; ++I)
      if (const DILocation *L = isa<CallBase>(*I) ? locationOf(*I) : nullptr;
          L && L->getLine() == At.getLine() && L->getColumn() == At.getColumn())
        File(hashChain(L));
}

Rationale Remarks::find(const Function &Caller, StringRef Callee,
                        ArrayRef<uint64_t> Places) const {
  for (StringRef Name : {Caller.getName(), originOfClone(Caller.getName())})
    for (uint64_t Place : Places)
      if (auto It = CallIndices.find(keyOf(Name, Callee, Place));
          It != CallIndices.end())
        return OnCalls[It->second];
  return {};
}

Rationale Remarks::whyCalled(const CallBase &Call) const {
  // A call that was merged with another has lost some of its location.
  const DILocation *L = locationOf(Call);
  bool IsExact = L && L->getColumn();
  return find(*Call.getFunction(), Call.getCalledOperand()->getName(),
              {hashChain(L),
               IsExact ? hashOf(L->getLine(), L->getColumn()) : Anywhere});
}

Rationale Remarks::whyInlined(StringRef Callee, const Function &Caller) const {
  return find(Caller, Callee, WhereInlined);
}

/// Whether a pragma leaves the loop with this header one lane.
static bool isForcedScalar(const BasicBlock &Header) {
  return any_of(predecessors(&Header), [](const BasicBlock *Latch) {
    const MDNode *Width = loopProperty(*Latch, "llvm.loop.vectorize.width");
    return Width && Width->getNumOperands() == 2 &&
           mdconst::extract<ConstantInt>(Width->getOperand(1))->isOne();
  });
}

static constexpr StringLiteral VectorizerIsOff =
    "the vectoriser is off, as at -O1, -Oz or with -fno-vectorize";

/// Why \p R, which is on \p Block, says that a loop stays scalar; or empty.
static std::string reasonIn(const DiagnosticInfoIROptimization &R,
                            const BasicBlock &Block) {
  std::string Message = R.getMsg();
  StringRef Text = Message;
  // LLVM blames its cost model even if that had no choice.
  if (R.getRemarkName() == "VectorizationNotBeneficial")
    return isForcedScalar(Block) ? "a pragma disables it" : Message;
  if (!Text.consume_front("loop not vectorized: "))
    return "";
  if (startsWith(Text, "only vectorizing loops that"))
    return VectorizerIsOff.str();
  // What follows the first sentence is advice, or detail.
  return Text.split('\n').first.split(". ").first.rtrim('.').str();
}

void Remarks::addOnLoop(const DiagnosticInfoIROptimization &R) {
  const auto *Block = dyn_cast_or_null<BasicBlock>(R.getCodeRegion());
  if (!Block || startsWith(R.getRemarkName(), "Interleaving"))
    return;
  std::string Reason = reasonIn(R, *Block);
  // Not isAnalysis(), which misses those on floating point and on aliasing.
  bool Concludes = R.isPassed() || R.isMissed();
  if (!Concludes && Reason.empty())
    return;
  // Some reasons get no conclusion, so only the one just before belongs to it.
  std::vector<LoopRemark> &Said = OnLoops[R.getFunction().getName()];
  if (!Concludes || Said.empty() || Said.back().IsConcluded)
    Said.emplace_back();
  LoopRemark &Loop = Said.back();
  Loop.Blocks.emplace_back(const_cast<BasicBlock *>(Block));
  Loop.Why.Remark = ++Count;
  if (!Reason.empty() || Loop.Why.empty())
    Loop.Why.Reason = Reason.empty() ? VectorizerIsOff.str() : Reason;
  Loop.IsConcluded = Concludes;
  Loop.Line = R.getLocation().getLine();
  for (const auto &Argument : R.getArgs())
    if (StringRef Width = Argument.Val; Argument.Key == "VectorizationFactor") {
      Width.consume_front("vscale x ");
      to_integer(Width, Loop.Lanes);
    }
}

ArrayRef<Remarks::LoopRemark> Remarks::onLoopsOf(const Function &F) const {
  auto It = OnLoops.find(F.getName());
  if (It == OnLoops.end())
    return {};
  return It->second;
}

std::vector<Rationale>
Remarks::whyScalar(const Function &F, ArrayRef<const DILocation *> Starts,
                   function_ref<unsigned(const BasicBlock &)> LoopOf) const {
  std::vector<Rationale> Result(Starts.size());
  std::vector<bool> IsOpen(Starts.size());
  for (const LoopRemark &R : onLoopsOf(F)) {
    unsigned L = NoIndex;
    for (const Value *Block : R.Blocks)
      if (const auto *BB = dyn_cast_or_null<BasicBlock>(Block);
          L == NoIndex && BB && BB->getParent() == &F)
        L = LoopOf(*BB);
    if (L == NoIndex)
      continue;
    // The first reason counts, but a later run of the pass starts afresh.
    if (!IsOpen[L])
      Result[L] = R.Why;
    IsOpen[L] = !R.IsConcluded;
    // The blocks of a loop that was unrolled away are now its parent's.
    if (R.Lanes ||
        (R.IsConcluded && Starts[L] && Starts[L]->getLine() != R.Line))
      Result[L] = {};
  }
  return Result;
}

unsigned Remarks::lanesOf(const Function &F, const DILocation &Start,
                          unsigned Elements) const {
  // A loop that was inlined twice may have two widths.
  unsigned Best = 0;
  for (const LoopRemark &R : onLoopsOf(F))
    if (R.Lanes && R.Line == Start.getLine() && Elements % R.Lanes == 0)
      Best = std::max(Best, R.Lanes);
  return Best ? Best : Elements;
}

} // namespace irsummary

//===- Remarks.cpp - What the inliner and the vectoriser said -------------===//

#include "Analysis/Source/Remarks.h"
#include "Model/Structure.h"
#include "Support/Hash.h"
#include "Support/Symbols.h"
#include "llvm/ADT/StringExtras.h"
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
  return find(*Call.getFunction(), Call.getCalledOperand()->getName(),
              {hashChain(L),
               L ? hashOf(L->getLine(), L->getColumn()) : Anywhere, Anywhere});
}

Rationale Remarks::whyInlined(StringRef Callee, const Function &Caller) const {
  return find(Caller, Callee, WhereInlined);
}

void Remarks::addOnLoop(const DiagnosticInfoIROptimization &R) {
  StringRef Name = R.getRemarkName();
  if (startsWith(Name, "Interleaving") || !R.getCodeRegion())
    return;
  std::string Message = R.getMsg();
  StringRef Text = Message;
  bool IsReason = Text.consume_front("loop not vectorized: ") ||
                  Name == "VectorizationNotBeneficial";
  // isAnalysis() misses those on floating point and on aliasing.
  bool Concludes = R.isPassed() || R.isMissed();
  if (!Concludes && !IsReason)
    return;
  // What follows the first sentence is advice, or detail.
  Text = IsReason ? Text.split('\n').first.split(". ").first.rtrim('.') : "";
  OnLoops[R.getFunction().getName()].push_back(
      {const_cast<Value *>(static_cast<const Value *>(R.getCodeRegion())),
       !Concludes             ? LoopRemark::Reason
       : Name == "Vectorized" ? LoopRemark::Vectorized
                              : LoopRemark::Declined,
       R.getLocation().getLine(),
       {Text.str(), {}, {}, false, ++Count}});
}

std::vector<Rationale>
Remarks::whyScalar(const Function &F, ArrayRef<const DILocation *> Starts,
                   function_ref<unsigned(const BasicBlock &)> LoopOf) const {
  std::vector<Rationale> Result(Starts.size());
  auto Found = OnLoops.find(F.getName());
  if (Found == OnLoops.end())
    return Result;
  ArrayRef<LoopRemark> Said = Found->second;
  std::vector<bool> Concluded(Starts.size());
  for (const LoopRemark &R : Said) {
    // If the block at fault is gone, the conclusion still has the header.
    const Value *Where = R.Block;
    if (!Where && R.Kind == LoopRemark::Reason && &R != &Said.back() &&
        (&R + 1)->Kind == LoopRemark::Declined)
      Where = (&R + 1)->Block;
    const auto *Block = dyn_cast_or_null<BasicBlock>(Where);
    unsigned L = Block && Block->getParent() == &F ? LoopOf(*Block) : NoIndex;
    if (L == NoIndex)
      continue;
    // The first reason counts, but a later run of the pass starts afresh.
    if (Concluded[L] || Result[L].empty())
      Result[L] = R.Why;
    Concluded[L] = R.Kind != LoopRemark::Reason;
    if (!Concluded[L])
      continue;
    // The blocks of a loop that was unrolled away are now its parent's.
    if (R.Kind == LoopRemark::Vectorized ||
        (Starts[L] && Starts[L]->getLine() != R.Line))
      Result[L] = {};
    else if (Result[L].empty())
      Result[L].Reason = "the vectoriser is off, as at -O1 or -Oz";
  }
  return Result;
}

} // namespace irsummary

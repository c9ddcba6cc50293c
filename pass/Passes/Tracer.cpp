//===- Tracer.cpp - Which pass changed which function ---------------------===//

#include "Passes/Tracer.h"
#include "Analysis/SummaryAnalysis.h"
#include "Passes/Compat.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LazyCallGraph.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"

using namespace llvm;

namespace irsummary {

/// Takes the blame for a change by a pass that claimed to have made none.
static constexpr PassRun Unknown = {StringLiteral("(unknown)"),
                                    StringLiteral("(unknown)")};

Tracer::Tracer(PassInstrumentationCallbacks &PIC, FunctionFilter &Filter,
               Ledger::Sink Emit)
    : PIC(PIC), States(Filter, std::move(Emit)) {
  PIC.registerBeforeNonSkippedPassCallback(
      [this, On = On](StringRef Class, const Any &IR) {
        if (*On)
          beforePass(Class, IR);
      });
  PIC.registerAfterPassCallback(
      [this, On = On](StringRef, const Any &IR, const PreservedAnalyses &PA) {
        if (*On)
          afterPass(&IR, PA);
      });
  PIC.registerAfterPassInvalidatedCallback(
      [this, On = On](StringRef, const PreservedAnalyses &PA) {
        if (*On)
          afterPass(nullptr, PA);
      });
}

void Tracer::begin(const Module &M, const Function *Only) {
  *On = true;
  Traced = &M;
  OnlyFunction = Only;
  Remover = Unknown;
  if (Only)
    Start += States.open(*Only);
  else
    for (const Function &F : M)
      Start += States.open(F);
}

void Tracer::end() {
  reviewModule(/*Recount=*/true);
  PassRun Last = Unknown;
  Last.Number = RunsSoFar;
  States.settle(Last);
  States.clear();
  *On = false;
}

PipelineTotals Tracer::takeTotals() {
  PipelineTotals Totals;
  Totals.Start = std::exchange(Start, {});
  for (PassKind &Kind : Kinds)
    if (unsigned Runs = std::exchange(Kind.Runs, 0))
      Totals.Runs[Kind.Name] += Runs;
  RunsSoFar = 0;
  return Totals;
}

/// Whether the pass does no work of its own: it only runs others, is one of
/// ours, or is the verifier that a host adds around its pipeline.
static bool isManager(StringRef Class) {
  Class = Class.split('<').first;
  return startsWith(Class, "irsummary::") || Class == "VerifierPass" ||
         any_of(ArrayRef<StringRef>{"PassManager", "PassAdaptor",
                                    "RepeatedPass", "WrapperPass", "Wrapper"},
                [&](StringRef Suffix) { return endsWith(Class, Suffix); });
}

Tracer::PassKind &Tracer::kindOf(StringRef Class) {
  PassKind *&Kind = KindOfClass[Class.data()];
  if (!Kind || Kind->Class.size() != Class.size()) {
    StringRef Name = PIC.getPassNameForClassName(Class);
    Kinds.push_back(
        {(Name.empty() ? Class : Name).str(), Class.str(), isManager(Class)});
    Kind = &Kinds.back();
  }
  return *Kind;
}

Tracer::Scope Tracer::addFunctions(const Any &IR) {
  const auto *F = unitAs<Function>(IR);
  if (const Loop *L = F ? nullptr : unitAs<Loop>(IR))
    F = L->getHeader()->getParent();
  if (F) {
    Functions.push_back(F);
    return Scope::Function;
  }
  const auto *C = unitAs<LazyCallGraph::SCC>(IR);
  if (!C)
    return Scope::Module;
  for (const LazyCallGraph::Node &N : *C)
    Functions.push_back(&N.getFunction());
  return Scope::SCC;
}

void Tracer::beforePass(StringRef Class, const Any &IR) {
  size_t First = Functions.size();
  Scope Covers = addFunctions(IR);
  if (Covers == Scope::SCC)
    for (const Function *F : drop_begin(Functions, First))
      States.collect(*F);

  if (!Stack.empty()) {
    Frame &Parent = Stack.back();
    Parent.RanOthers = true;
    // A pass can do work of its own and then run others to tidy up.
    if (!Parent.IsManager) {
      if (Covers == Scope::Module)
        reviewModule(/*Recount=*/true);
      for (const Function *F : drop_begin(Functions, First))
        States.review(*F);
      States.settle(Parent.Run);
    }
  }

  PassKind &Kind = kindOf(Class);
  Kind.Runs += !Kind.IsManager;
  RunsSoFar += !Kind.IsManager;
  Stack.push_back({{Kind.Name, Kind.Class, RunsSoFar},
                   Kind.IsManager,
                   false,
                   Covers,
                   First});
}

void Tracer::afterPass(const Any *IR, const PreservedAnalyses &PA) {
  assert(!Stack.empty() && "a pass ended that had not begun");
  Frame Top = Stack.back();
  Stack.pop_back();
  bool DidNoWork = Top.IsManager && Top.RanOthers;
  // Not areAllPreserved(): a pass that did nothing may still drop one analysis.
  bool Recount = !DidNoWork && !PA.getChecker<SummaryAnalysis>().preserved();
  if (Top.Covers == Scope::Module) {
    // Renaming preserves all, and the CGSCC adaptor erases dead functions.
    reviewModule(Recount);
    Remover.Number = RunsSoFar;
    States.settle(DidNoWork ? std::exchange(Remover, Unknown) : Top.Run);
  } else if (Recount) {
    if (Top.Covers == Scope::SCC)
      reviewSCC(Top, IR, PA);
    else
      States.review(*Functions.back());
    reviewNewAtEnd();
    States.settle(Top.Run);
  }
  Functions.resize(Top.FirstFunction);
}

void Tracer::reviewModule(bool Recount) {
  if (Recount)
    States.forgetModule();
  if (OnlyFunction)
    return States.review(*OnlyFunction, Recount);
  for (const Function &F : *Traced) {
    States.collect(F);
    States.review(F, Recount);
  }
}

/// Whether the inliner has emptied \p F, for the adaptor to erase later.
static bool isGutted(const Function &F) {
  return F.use_empty() && F.isDiscardableIfUnused() && !F.empty() &&
         isa<UnreachableInst>(F.front().front());
}

/// A CGSCC pass can reach outside its SCC: it can replace a function and
/// rewrite the callers, and split new functions off.
void Tracer::reviewSCC(const Frame &Top, const Any *IR,
                       const PreservedAnalyses &PA) {
  bool Inlines = isInliner(Top.Run.Class);
  if (Inlines || !isInliner(Remover.Class))
    Remover = Top.Run;

  // What was in the SCC and still exists, then what has joined it.
  SmallSetVector<const Function *, 8> Members;
  for (const Function *F : drop_begin(Functions, Top.FirstFunction))
    if (States.knows(F))
      Members.insert(F);
  size_t Joined = Functions.size();
  if (IR)
    addFunctions(*IR);
  Members.insert(Functions.begin() + Joined, Functions.end());

  bool LeftCallersAlone =
      PA.allAnalysesInSetPreserved<AllAnalysesOn<Function>>();
  SmallSetVector<const Function *, 8> Callers;
  for (const Function *F : Members) {
    if (!LeftCallersAlone || !States.knows(F))
      for (const User *U : F->users())
        if (const auto *I = dyn_cast<Instruction>(U);
            I && !Members.count(I->getFunction()))
          Callers.insert(I->getFunction());
    if (!Inlines || !isGutted(*F))
      States.review(*F);
  }
  for (const Function *F : Members)
    reviewNewAfter(*F);
  for (const Function *F : Callers)
    States.reviewCaller(*F, Top.Run);
}

// Searching the whole module for new functions after each pass would be
// quadratic. Passes put them behind their origin or at the end.

void Tracer::reviewNewAfter(const Function &F) {
  for (auto It = std::next(F.getIterator());
       It != Traced->end() && !States.knows(&*It); ++It)
    States.review(*It);
}

void Tracer::reviewNewAtEnd() {
  if (OnlyFunction)
    return;
  for (const Function &F : reverse(*Traced)) {
    if (States.knows(&F))
      break;
    States.review(F);
  }
}

} // namespace irsummary

//===- Tracer.cpp - Which pass changed which function ---------------------===//

#include "Passes/Tracer.h"
#include "Analysis/SummaryAnalysis.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"

using namespace llvm;

namespace irsummary {

/// Takes the blame for a change by a pass that claimed to have made none.
static constexpr PassRun Unknown = {StringLiteral("(unknown)"),
                                    StringLiteral("(unknown)")};

Tracer::Tracer(PassInstrumentationCallbacks &PIC, const TracerClient &Client)
    : PIC(PIC), Client(Client), States(Client.Steps), Timer(Client.WantsTimes) {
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
  reviewModule(Ledger::Full);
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
  Totals.Times = Timer.takeTimes();
  return Totals;
}

/// Whether what the pass says it preserves is a poor guide. Some of these
/// change flags or attributes and still preserve all. The other module passes
/// preserve nothing, but leave nearly every function alone.
static bool needsGlance(StringRef Class) {
  const StringRef Classes[] = {"Annotation2MetadataPass",
                               "ArgumentPromotionPass",
                               "AssumeBuilderPass",
                               "CalledValuePropagationPass",
                               "ConstantMergePass",
                               "DeadArgumentEliminationPass",
                               "EliminateAvailableExternallyPass",
                               "ForceFunctionAttrsPass",
                               "GlobalDCEPass",
                               "IPSCCPPass",
                               "IndVarSimplifyPass",
                               "InferAlignmentPass",
                               "InferFunctionAttrsPass",
                               "InjectTLIMappings",
                               "InstCombinePass",
                               "SCCPPass"};
  return is_contained(Classes, Class);
}

Tracer::PassKind &Tracer::kindOf(StringRef Class) {
  PassKind *&Kind = KindOfClass[Class.data()];
  if (!Kind || Kind->Class.size() != Class.size()) {

    Kinds.push_back({unsigned(Kinds.size()), passNameOf(Class, PIC),
                     Class.str(), isManager(Class), needsGlance(Class)});
    Kind = &Kinds.back();
  }
  return *Kind;
}

/// Looking at a whole function after each of its loops would be quadratic.
bool Tracer::isOneOfManyLoops(const Frame &Top) {
  constexpr unsigned MostLoops = 64;
  return Top.Covers == PassList::Loop &&
         States.identify(*Functions.back()).Loops > MostLoops;
}

/// Call this last, so that our own work is not timed.
void Tracer::resume(Frame &F) {
  if (F.Kind->IsManager)
    return;
  if (Client.OnRunning)
    Client.OnRunning(F.Run.Pass, F.Timed.Symbol);
  Timer.resume(F.Timed);
}

void Tracer::beforePass(StringRef Class, const Any &IR) {
  if (!Stack.empty())
    Timer.pause(Stack.back().Timed);
  size_t First = Functions.size();
  PassList::Unit Covers = addFunctionsOf(IR, Functions);
  if (Covers == PassList::SCC)
    for (const Function *F : drop_begin(Functions, First))
      States.collect(*F);

  if (!Stack.empty()) {
    Frame &Parent = Stack.back();
    Parent.RanOthers = true;
    // A pass can do work of its own and then run others to tidy up.
    if (!Parent.Kind->IsManager) {
      if (Covers == PassList::Module)
        reviewModule(Ledger::Full);
      for (const Function *F : drop_begin(Functions, First))
        States.review(*F);
      States.settle(Parent.Run);
    }
  }

  PassKind &Kind = kindOf(Class);
  Kind.Runs += !Kind.IsManager;
  RunsSoFar += !Kind.IsManager;
  Stack.push_back(
      {{Kind.Name, Kind.Class, RunsSoFar}, &Kind, false, Covers, First});
  if (Kind.NeedsGlance && Covers == PassList::Module && !OnlyFunction)
    for (const Function &F : *Traced)
      States.prepareGlance(F);
  else if (Kind.NeedsGlance && !isOneOfManyLoops(Stack.back()))
    for (const Function *F : drop_begin(Functions, First))
      States.prepareGlance(*F);
  if (Kind.IsManager || (!Client.WantsTimes && !Client.OnRunning))
    return;

  // The largest function of an SCC stands for all of it.
  Ledger::Identity Subject;
  for (const Function *F : drop_begin(Functions, First))
    if (Ledger::Identity Other = States.identify(*F);
        std::pair(Other.IsTraced, Other.Instructions) >=
        std::pair(Subject.IsTraced, Subject.Instructions))
      Subject = Other;
  Stack.back().Timed = {Kind.Name, Kind.ID, Subject.Symbol,
                        Subject.Instructions,
                        Subject.IsTraced || Client.Steps.Filter.empty()};
  resume(Stack.back());
}

Ledger::Look Tracer::lookAfter(const Frame &Top, const PreservedAnalyses &PA) {
  if (Top.Kind->IsManager && Top.RanOthers)
    return Ledger::NameOnly;
  // Not areAllPreserved(): a pass that did nothing may still drop one analysis.
  bool ClaimsChange = !PA.getChecker<SummaryAnalysis>().preserved();
  if (!Top.Kind->NeedsGlance)
    return ClaimsChange ? Ledger::Full : Ledger::NameOnly;
  if (ClaimsChange && Top.Covers != PassList::Module)
    return Ledger::Full;
  return isOneOfManyLoops(Top) ? Ledger::NameOnly : Ledger::Glance;
}

void Tracer::afterPass(const Any *IR, const PreservedAnalyses &PA) {
  assert(!Stack.empty() && "a pass ended that had not begun");
  Timer.finish(Stack.back().Timed);
  Frame Top = Stack.back();
  Stack.pop_back();
  bool DidNoWork = Top.Kind->IsManager && Top.RanOthers;
  Ledger::Look How = lookAfter(Top, PA);
  if (Top.Covers == PassList::Module) {
    // Renaming preserves all, and the CGSCC adaptor erases dead functions.
    reviewModule(How);
    Remover.Number = RunsSoFar;
    States.settle(DidNoWork ? std::exchange(Remover, Unknown) : Top.Run);
  } else if (How != Ledger::NameOnly) {
    if (Top.Covers == PassList::SCC)
      reviewSCC(Top, IR, PA, How);
    else
      States.review(*Functions.back(), How);
    reviewNewAtEnd();
    States.settle(Top.Run);
  }
  Functions.resize(Top.FirstFunction);
  if (!Stack.empty())
    resume(Stack.back());
}

void Tracer::reviewModule(Ledger::Look How) {
  if (OnlyFunction)
    return States.review(*OnlyFunction, How);
  // A function's new name changes its callers, although renaming preserves all.
  if (any_of(*Traced, [&](const Function &F) { return States.isRenamed(F); }))
    How = Ledger::Full;
  if (How != Ledger::NameOnly)
    States.forgetModule();
  for (const Function &F : *Traced) {
    States.collect(F);
    States.review(F, How);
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
                       const PreservedAnalyses &PA, Ledger::Look How) {
  bool Inlines = isInliner(Top.Run.Class);
  if (Inlines || (How == Ledger::Full && !isInliner(Remover.Class)))
    Remover = Top.Run;

  // What was in the SCC and still exists, then what has joined it.
  SmallSetVector<const Function *, 8> Members;
  for (const Function *F : drop_begin(Functions, Top.FirstFunction))
    if (States.knows(F))
      Members.insert(F);
  size_t Joined = Functions.size();
  if (IR)
    addFunctionsOf(*IR, Functions);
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
      States.review(*F, How);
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

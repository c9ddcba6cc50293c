//===- Defaults.cpp - The default rules -----------------------------------===//

#include "Check/Defaults.h"
#include "Check/LoopChanges.h"
#include "Check/Rules.h"
#include "Report/SourceChanges.h"
#include "Report/SourceView.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

using Operation = SourceMap::Operation;

namespace {

class DefaultRules {
public:
  DefaultRules(const Change &C, bool IsStrict, Callees &Bodies)
      : C(C), IsStrict(IsStrict), Bodies(Bodies),
        Loops(compareLoops(C, Bodies)) {}
  std::vector<Finding> run(bool OnlyLoops);

private:
  void checkVectors();
  void checkStack();
  void checkOutsideLoops();
  void checkSize();
  void addOperation(const Gain &G);
  void noteOtherCandidates(Finding &F, const Operation &Site, const Gain &G);
  void blameCallee(Finding &F, StringRef Callee, const Operation *Site);
  const SourceMap::Loop *findLoop(ArrayRef<unsigned> Among) const;
  std::string name() const { return nameInSentence(C.After->Name); }

  const Change &C;
  bool IsStrict;
  Callees &Bodies;
  LoopChanges Loops;

  /// The new operations that come from one line, and so make one finding.
  struct Edit {
    Finding Result;
    std::vector<unsigned> Loops;
    std::vector<std::string> Nouns, OthersOutside = {};
  };
  std::vector<Edit> Edits;
  unsigned Operations = 0;
  std::vector<Finding> Found;
};

} // namespace

bool isUnvectorised(const Change &C) {
  return (C.Before && C.Before.From->LTOStage == Stage::ThinCompile) ||
         (C.After && C.After.From->LTOStage == Stage::ThinCompile);
}

/// What to call \p G in a sentence, and the metric that counts it.
static std::pair<std::string, StringRef> describe(const Gain &G,
                                                  const Operation *Site) {
  switch (G.Kind) {
  case Cost::IndirectCall:
    return {"indirect call", "indirect_calls"};
  case Cost::Division:
    return {"division", "divisions"};
  case Cost::Atomic:
    return {"atomic operation", "atomics"};
  case Cost::Panic: {
    StringRef Callee = Site ? Site->Callee : G.Callee,
              Kind = kindOfPanic(Callee);
    if (Kind == "trap")
      return {"check that traps", "panics"};
    if (Kind == "bounds check" || Kind == "assertion")
      return {Kind.str(), "panics"};
    return {Callee.empty() ? "run-time check"
                           : "check that calls " + nameInSentence(Callee),
            "panics"};
  }
  default:
    return {"call to " + nameInSentence(G.Callee),
            Site && Site->Kind == Cost::LibraryCall ? "library_calls"
                                                    : "calls"};
  }
}

/// If \p Callee has only now come to be called, all its callers share a cause.
void DefaultRules::blameCallee(Finding &F, StringRef Callee,
                               const Operation *Site) {
  const Change *Body = Bodies.findNew(Callee, C.After.From);
  bool WasInlined = hasInlined(*C.Before, Callee);
  F.MayBeInlining = Body && !Body->After->NoInline;
  std::string Reason =
      Site && (WasInlined || (Body && Body->After.From == C.After.From))
          ? describeRationale(Site->Why)
          : "";
  if (WasInlined || !Reason.empty())
    F.Notes.push_back({Body ? placeOf(Body->After, {}) : F.At,
                       joinParts({nameInSentence(Callee) +
                                      (WasInlined ? " is no longer inlined"
                                                  : " is not inlined"),
                                  Reason},
                                 ": ")});
  if (Body && !Body->Before && C.After->Loops < C.Before->Loops &&
      !Bodies.wasCalled(Callee))
    Bodies.Successors.push_back({Body->After, {C.Before}});
  if (WasInlined || (Body && !Bodies.wasCalled(Callee))) {
    F.Cause = Callee.str();
    F.CauseKey = "call to " + stableName(Callee);
  }
}

/// If the old side had operations like \p Site, but has no lines, any of the
/// new side's could be the one that was added.
void DefaultRules::noteOtherCandidates(Finding &F, const Operation &Site,
                                       const Gain &G) {
  if (C.Before->Source && C.Before->Source->hasLocations())
    return;
  const SourceMap &Map = *C.After->Source;
  std::set<unsigned> Lines = {F.At.Line};
  for (const Operation &Op : Site.isCall() ? Map.Calls : Map.OtherOperations)
    if (Place At = placeOf(C.After, Op.At);
        Op.Kind == Site.Kind &&
        (G.Loops.empty() || overlap(Op.Loops, G.Loops)) && Lines.size() <= 3 &&
        Lines.insert(At.Line).second)
      F.Notes.push_back({At, "or else this is the new one; the old side has no "
                             "lines to tell by"});
}

/// \p G is outside loops if it has none.
void DefaultRules::addOperation(const Gain &G) {
  // A function with this many findings needs no more, and each costs a search.
  if (constexpr unsigned Most = 100; ++Operations > Most)
    return;
  bool InLoop = !G.Loops.empty();
  const Operation *Site = findNewOperation(
      C,
      [&](const Operation &Op) {
        return (G.Callee.empty() ? Op.Kind == G.Kind : Op.Callee == G.Callee) &&
               (!InLoop || Op.InLoop);
      },
      G.Loops);
  auto [Noun, Metric] = describe(G, Site);
  Finding F = findingIn(C,
                        InLoop                     ? LoopWorkRule
                        : G.Kind == Cost::Division ? DivisionRule
                                                   : CalleeRule,
                        Metric);
  F.IsError = (InLoop && !G.IsMinor) || IsStrict;
  if (Site)
    moveTo(F, Site->At);
  Place At = F.At;
  if (Site && G.Callee.empty() && F.What.of(*C.Before))
    noteOtherCandidates(F, *Site, G);
  if (G.Kind == Cost::Call)
    blameCallee(F, G.Callee, Site);

  // One line of C++ or Rust can bring a dozen operations. Without lines, all
  // that is in one loop is taken together.
  for (Edit &E : Edits)
    if (E.Result.At.File == At.File && E.Result.At.Line == At.Line &&
        (At.Line || (InLoop ? overlap(E.Loops, G.Loops) : E.Loops.empty()))) {
      E.Result.IsError |= F.IsError;
      E.Result.MayBeInlining &= F.MayBeInlining || !F.IsError;
      (E.Result.Rule == F.Rule ? E.Nouns : E.OthersOutside).push_back(Noun);
      return;
    }
  Edits.push_back({std::move(F), G.Loops, {Noun}});
}

/// Of the source's loops with a copy \p Among these, the likeliest to be worse.
const SourceMap::Loop *DefaultRules::findLoop(ArrayRef<unsigned> Among) const {
  if (!C.After->Source)
    return nullptr;
  const SourceMap::Loop *Best = nullptr;
  std::vector<const SourceMap::Loop *> Olds = pairLoops(C);
  for (auto [L, Was] : zip(C.After->Source->Loops, Olds)) {
    if (!Among.empty() && !overlap(L.Copies, Among))
      continue;
    if (Was && Was->Lanes > L.Lanes)
      return &L;
    if (!Best && (!Among.empty() || L.Kind == LoopKind::Scalar))
      Best = &L;
  }
  return Best;
}

void DefaultRules::checkVectors() {
  auto Add = [&](const SourceMap::Loop *Site, StringRef Metric,
                 std::string Message) {
    Finding &F = Found.emplace_back(findingIn(C, VectorRule, Metric));
    F.Message = std::move(Message);
    if (Site)
      moveTo(F, Site->At);
    return &F;
  };
  if (!Loops.Narrowed.empty())
    Add(findLoop(Loops.Narrowed), "vector_bits",
        "a vector loop of " + name() + " narrowed from " +
            utostr(Loops.OldLanes) + " to " +
            plural(C.After->Work->Loops[Loops.Narrowed.front()].Lanes, "lane"));
  if (C.Before->knowsWork() ? Loops.Scalarised.empty() : !C.lostVectorLoop())
    return;

  const SourceMap::Loop *Site = findLoop(Loops.Scalarised);
  std::string Reason = Site ? describeRationale(Site->Why) : "";
  for (Edit &E : Edits)
    if (overlap(E.Loops, Site ? Site->Copies : Loops.Scalarised) ||
        (Loops.Scalarised.empty() && !E.Loops.empty())) {
      E.Result.IsError = true;
      E.Result.Notes.push_back(
          {placeOf(C.After, Site ? Site->At : Location()),
           joinParts({"the loop is no longer vectorised", Reason}, ": ")});
      return;
    }
  Add(Site, "vector_loops",
      joinParts({"a loop of " + name() + " is no longer vectorised", Reason},
                ": "));
}

void DefaultRules::checkStack() {
  unsigned Old = C.Before->StackBytes, New = C.After->StackBytes;
  if (!C.doublesStack())
    return;
  Finding &F = Found.emplace_back(findingIn(C, StackRule, "stack_bytes"));
  F.Message = "the stack frame of " + name() + " grew from " + utostr(Old) +
              " to " + plural(New, "byte");
  if (const Operation *Site = findNewOperation(
          C, [](auto &Op) { return Op.Kind == Cost::StackSlot; }))
    moveTo(F, Site->At);
}

void DefaultRules::checkOutsideLoops() {
  std::set<StringRef> InLoops;
  for (const Gain &G : Loops.Gains)
    InLoops.insert(G.Callee.empty() ? nameOf(G.Kind) : StringRef(G.Callee));
  auto Add = [&](Cost Kind, const std::string &Callee) {
    if (!InLoops.count(Callee.empty() ? nameOf(Kind) : StringRef(Callee)))
      addOperation({Kind, Callee, {}});
  };
  for (const std::string &Callee :
       Bodies.withoutRenamed(C, C.calleesGained(), C.calleesLost()))
    Add(Cost::Call, Callee);
  if (C.After->Work && C.Before->knowsWork() && C.Before->Schema != 1)
    for (const std::string &Name : C.After->Work->LibraryCallees)
      if (!is_contained(C.Before->Callees, Name) &&
          !(C.Before->Work &&
            is_contained(C.Before->Work->LibraryCallees, Name)))
        Add(Cost::Call, Name);
  if (C.After->IndirectCalls && !C.Before->IndirectCalls)
    Add(Cost::IndirectCall, "");
  if (C.After->Divisions > C.Before->Divisions)
    Add(Cost::Division, "");
}

/// Growth and depth mostly come with something else that has been found.
void DefaultRules::checkSize() {
  auto Add = [&](StringRef Rule, StringRef Metric, const std::string &Message) {
    Finding F = findingIn(C, Rule, Metric);
    F.IsError = IsStrict;
    F.Message = Message;
    if (Found.empty())
      Found.push_back(std::move(F));
    else
      Found.front().Notes.push_back({F.At, Message});
  };
  const Summary &Old = *C.Before, &New = *C.After;
  if (New.LoopDepth > Old.LoopDepth)
    Add(LoopDepthRule, "loop_depth",
        Old.LoopDepth
            ? "the loops of " + name() + " now nest " + utostr(New.LoopDepth) +
                  " deep, not " + utostr(Old.LoopDepth)
            : name() + " now has a loop");
  constexpr int64_t FewInstructions = 5;
  if (int64_t Growth = C.delta(Measure());
      Growth > FewInstructions && Growth * 10 > Old.Instructions)
    Add(GrowthRule, "instructions",
        name() + " grew from " + utostr(Old.Instructions) + " to " +
            plural(New.Instructions, "instruction"));
}

std::vector<Finding> DefaultRules::run(bool OnlyLoops) {
  for (const Gain &G : Loops.Gains)
    addOperation(G);
  if (!OnlyLoops)
    checkOutsideLoops();
  if (!isUnvectorised(C))
    checkVectors();
  for (Edit &E : reverse(Edits)) {
    Finding &F = E.Result;
    F.Message = "new " + listSome(E.Nouns, 3) +
                (E.Loops.empty() ? " in " : " in a loop of ") + name();
    if (!E.OthersOutside.empty() && F.At.Line)
      F.Notes.push_back(
          {F.At, "this line also brings: " + listSome(E.OthersOutside, 2)});
    Found.insert(Found.begin(), std::move(F));
  }
  if (!OnlyLoops) {
    checkStack();
    checkSize();
  }
  return std::move(Found);
}

std::vector<Finding> applyLoopRules(const Change &C, Callees &Bodies) {
  return DefaultRules(C, /*IsStrict=*/false, Bodies).run(/*OnlyLoops=*/true);
}

std::vector<Finding> applyDefaults(const Change &C, bool IsStrict,
                                   Callees &Bodies) {
  if (C.Differs <= Difference::Hints)
    return {};
  return DefaultRules(C, IsStrict, Bodies).run(/*OnlyLoops=*/false);
}

} // namespace irsummary

//===- LoopChanges.cpp - How the loops of a function got worse ------------===//

#include "Check/LoopChanges.h"
#include "Check/LoopPairs.h"
#include "Report/SourceView.h"
#include <map>

using namespace llvm;

namespace irsummary {

using Entry = LoopPairs::Entry;

namespace {

/// Finds what each loop has gained. Work is not new if another loop has given
/// it up and lay as deep, as when loops are fused or code is hoisted one level.
class GainFinder {
public:
  GainFinder(const Change &C, const LoopPairs &Pairs, Callees &Bodies);
  std::vector<Gain> run();

private:
  void findCalls();
  void findMore(Cost Kind, unsigned LoopWork::*Count, unsigned InCallees);
  void weighCheck(Gain &G) const;

  const Change &C;
  const LoopPairs &Pairs;
  Callees &Bodies;
  /// Each old loop that has changed, and what it has become, or an empty loop.
  std::vector<std::pair<const LoopWork *, const LoopWork *>> Fates;
  Callees::Inheritance Inherited;
  std::vector<Gain> Gains;
};

} // namespace

/// Equal for library functions that the optimiser puts in one another's place.
static uint64_t calleeKey(StringRef Symbol) {
  if (Symbol == "memmove")
    return symbolKey("memcpy");
  bool Prints = is_contained(ArrayRef<StringRef>{"puts", "putchar", "fprintf",
                                                 "fputs", "fputc", "fwrite"},
                             Symbol);
  return symbolKey(Prints ? "printf" : Symbol);
}

/// The callees of \p L that \p Other lacks, but for those that take the place
/// of an equal one.
static std::vector<std::string> calleesBeyond(const LoopWork &L,
                                              const LoopWork &Other) {
  std::set<uint64_t> Own, Known, Replaced;
  for (const std::string &Symbol : L.Callees)
    Own.insert(symbolKey(Symbol));
  for (const std::string &Symbol : Other.Callees) {
    Known.insert(symbolKey(Symbol));
    if (!Own.count(symbolKey(Symbol)))
      Replaced.insert(calleeKey(Symbol));
  }
  std::vector<std::string> Extra;
  copy_if(L.Callees, std::back_inserter(Extra), [&](StringRef Symbol) {
    return !Known.count(symbolKey(Symbol)) &&
           !Replaced.count(calleeKey(Symbol));
  });
  return Extra;
}

GainFinder::GainFinder(const Change &C, const LoopPairs &Pairs, Callees &Bodies)
    : C(C), Pairs(Pairs), Bodies(Bodies) {
  static const LoopWork Nothing;
  for (const LoopWork *L : Pairs.Gone)
    Fates.emplace_back(L, &Nothing);
  for (const Entry &E : Pairs.Changed)
    if (E.Old && !E.IsExtra)
      Fates.emplace_back(E.Old, E.New);
}

void GainFinder::findCalls() {
  std::map<uint64_t, unsigned> GivenUpAtDepth;
  auto GiveUp = [&](StringRef Symbol, unsigned Depth) {
    unsigned &Deepest = GivenUpAtDepth[calleeKey(Symbol)];
    Deepest = std::max(Deepest, Depth);
  };
  std::set<std::string> Lost;
  for (auto [Old, New] : Fates)
    for (const std::string &Symbol : calleesBeyond(*Old, *New)) {
      Lost.insert(Symbol);
      GiveUp(Symbol, Old->Depth);
    }
  // An inner loop that only fills or copies becomes a call to the library.
  for (const LoopWork *L : Pairs.Gone)
    for (StringRef Name : {"memcpy", "memset"})
      GiveUp(Name, L->Depth - 1);

  std::set<uint64_t> InAnyLoop;
  for (const LoopWork &L : loopsOf(C.Before))
    for (const std::string &Symbol : L.Callees)
      InAnyLoop.insert(calleeKey(Symbol));
  std::map<std::string, std::vector<unsigned>> Where;
  for (const Entry &E : Pairs.Changed)
    if (E.Old)
      for (const std::string &Symbol : calleesBeyond(*E.New, *E.Old))
        if (E.IsExtra ? !InAnyLoop.count(calleeKey(Symbol))
                      : GivenUpAtDepth[calleeKey(Symbol)] < E.Old->Depth)
          Where[Symbol].push_back(E.Index);

  std::vector<std::string> Gained, AllLost(Lost.begin(), Lost.end());
  append_range(Gained, make_first_range(Where));
  Inherited = Bodies.inheritedFrom(C, AllLost);
  for (const std::string &Symbol : Bodies.withoutRenamed(C, Gained, AllLost))
    if (!Inherited.Callees.count(symbolKey(Symbol)))
      Gains.push_back({Cost::Call, Symbol, Where[Symbol]});
}

/// Whether \p E has more of \p Count for another reason than being unrolled
/// further, which nearly doubles a loop.
static bool hasMore(const Entry &E, unsigned LoopWork::*Count) {
  constexpr double UnrolledGrowth = 1.75;
  // A test that follows a search loop can become part of the loop's own exit.
  if (Count == &LoopWork::Checks && E.New->Exits <= E.Old->Exits)
    return false;
  return E.New->*Count > E.Old->*Count &&
         (!(E.Old->*Count) ||
          (!E.IsExtra &&
           E.New->Instructions < UnrolledGrowth * E.Old->Instructions));
}

/// \p InCallees is how many the callees had that may now be inlined.
void GainFinder::findMore(Cost Kind, unsigned LoopWork::*Count,
                          unsigned InCallees) {
  unsigned GivenUpAtDepth = 0;
  for (auto [Old, New] : Fates)
    if (Old->*Count && !(New->*Count))
      GivenUpAtDepth = std::max(GivenUpAtDepth, Old->Depth);
  bool InAnyLoop = any_of(loopsOf(C.Before),
                          [&](const LoopWork &L) { return L.*Count != 0; });
  Gain G{Kind, "", {}};
  for (const Entry &E : Pairs.Changed)
    if (E.Old && hasMore(E, Count) && !InCallees &&
        (E.IsExtra ? !InAnyLoop : GivenUpAtDepth < E.Old->Depth))
      G.Loops.push_back(E.Index);
  if (G.Loops.empty())
    return;
  if (Kind == Cost::Panic)
    weighCheck(G);
  Gains.push_back(std::move(G));
}

/// Says what the new check \p G calls, and whether it matters.
void GainFinder::weighCheck(Gain &G) const {
  std::set<std::string> Known, Handlers;
  for (auto [Old, New] : Fates)
    Known.insert(Old->Handlers.begin(), Old->Handlers.end());
  bool IsTight = false;
  for (unsigned Index : G.Loops) {
    const LoopWork &L = loopsOf(C.After)[Index];
    Handlers.insert(L.Handlers.begin(), L.Handlers.end());
    IsTight |=
        L.Kind != LoopKind::Outer && L.Callees.empty() && !L.IndirectCalls;
  }
  std::vector<std::string> Suspects;
  std::set_difference(Handlers.begin(), Handlers.end(), Known.begin(),
                      Known.end(), std::back_inserter(Suspects));
  if (Suspects.empty())
    Suspects.assign(Handlers.begin(), Handlers.end());
  if (Suspects.size() == 1)
    G.Callee = Suspects.front();
  // This is how bugs are fixed: by a test that leads to the program's own error
  // function, in a loop that does far more.
  G.IsMinor =
      !IsTight && !Suspects.empty() && all_of(Suspects, [&](StringRef Symbol) {
        return Bodies.findNew(Symbol, C.After.From) &&
               kindOfPanic(Symbol) != "bounds check";
      });
}

std::vector<Gain> GainFinder::run() {
  findCalls();
  findMore(Cost::IndirectCall, &LoopWork::IndirectCalls,
           Inherited.Counts.IndirectCalls);
  findMore(Cost::Division, &LoopWork::Divisions, Inherited.Counts.Divisions);
  findMore(Cost::Atomic, &LoopWork::Atomics, Inherited.Counts.Atomics);
  findMore(Cost::Panic, &LoopWork::Checks, Inherited.Counts.Panics);
  return std::move(Gains);
}

/// Without the work of the old loops, only what the whole function lacked is
/// certain to be new.
static std::vector<Gain> findCertainGains(const Change &C, Callees &Bodies) {
  std::vector<Gain> Gains;
  auto Add = [&](Cost Kind, const std::string &Callee, auto Has) {
    Gain G{Kind, Callee, {}};
    for (const LoopWork &L : loopsOf(C.After))
      if (Has(L))
        G.Loops.push_back(&L - loopsOf(C.After).data());
    if (!G.Loops.empty())
      Gains.push_back(std::move(G));
  };
  for (const std::string &Symbol :
       Bodies.withoutRenamed(C, C.calleesGained(), C.calleesLost()))
    Add(Cost::Call, Symbol,
        [&](auto &L) { return is_contained(L.Callees, Symbol); });
  if (!C.Before->IndirectCalls && C.After->IndirectCalls)
    Add(Cost::IndirectCall, "", [](auto &L) { return L.IndirectCalls != 0; });
  if (!C.Before->Divisions && C.After->Divisions)
    Add(Cost::Division, "", [](auto &L) { return L.Divisions != 0; });
  return Gains;
}

/// Whether the old side did without a loop what a new scalar loop does: by a
/// call to memset or its kin, or by vector code that was unrolled away.
static bool hadLoopInDisguise(const Change &C) {
  constexpr unsigned FewVectors = 4;
  bool HadIdiom =
      C.Before->Work && C.After->LibraryCalls < C.Before->LibraryCalls &&
      countOf(C.opcodeChanges(), "store") > 0 &&
      any_of(C.Before->Work->LibraryCallees,
             [](StringRef Name) { return startsWith(Name, "mem"); });
  return HadIdiom || (C.Before->VectorInstructions > FewVectors &&
                      !C.After->VectorInstructions);
}

static void findLostVectors(const Change &C, const LoopPairs &Pairs,
                            Callees &Bodies, LoopChanges &Result) {
  // A loop that calls other functions, and happens to copy 16 bytes, does not
  // owe its speed to vectors.
  auto IsVector = [&](const LoopWork *L) {
    return L && L->Kind == LoopKind::Vector &&
           none_of(L->Callees, [&](StringRef Symbol) {
             return Bodies.findOld(Symbol, C.Before.From);
           });
  };
  // Loops may have been paired wrongly, so there must also be more that are not
  // vector loops.
  bool HasMoreScalar = C.After->ScalarLoops > C.Before->ScalarLoops ||
                       C.After->VectorLoops < C.Before->VectorLoops;
  for (const Entry &E : Pairs.Changed) {
    if (!IsVector(E.Old))
      continue;
    // Fewer lanes alone can mean wider elements, and fewer bits narrower ones.
    if (E.New->Kind == LoopKind::Vector && !E.IsExtra &&
        E.New->Lanes < E.Old->Lanes && E.New->VectorBits < E.Old->VectorBits) {
      Result.OldLanes =
          Result.Narrowed.empty() ? E.Old->Lanes : Result.OldLanes;
      Result.Narrowed.push_back(E.Index);
    } else if (E.New->Kind == LoopKind::Scalar && HasMoreScalar &&
               (!E.IsExtra || E.New->Depth > E.Old->Depth)) {
      Result.Scalarised.push_back(E.Index);
    }
  }
}

LoopChanges compareLoops(const Change &C, Callees &Bodies) {
  LoopChanges Result;
  if (!C.Before->knowsWork()) {
    if (C.Before->Loops)
      Result.Gains = findCertainGains(C, Bodies);
    return Result;
  }
  LoopPairs Pairs(C);
  static const LoopWork Disguised = {LoopKind::Vector};
  if (Pairs.Changed.size() == 1 && !Pairs.Changed.front().Old &&
      hadLoopInDisguise(C))
    Pairs.Changed.front().Old = &Disguised;
  Result.Gains = GainFinder(C, Pairs, Bodies).run();
  findLostVectors(C, Pairs, Bodies, Result);
  return Result;
}

} // namespace irsummary

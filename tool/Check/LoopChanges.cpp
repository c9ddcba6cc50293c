//===- LoopChanges.cpp - How the loops of a function got worse ------------===//

#include "Check/LoopChanges.h"
#include "Report/SourceView.h"
#include <map>

using namespace llvm;

namespace irsummary {

namespace {

using Test = function_ref<bool(const LoopWork &)>;

/// The loops of a function that are not just as they were, without remainders.
class ChangedLoops {
public:
  explicit ChangedLoops(const Change &C);

  /// The new loops that may have come to pass \p Has, among those that pass
  /// \p Among; empty if none has.
  std::vector<unsigned>
  cameTo(Test Has, Test Among = [](auto &) { return true; }) const;
  /// The same for loops that have more of something than they had.
  std::vector<unsigned> cameToHaveMore(unsigned LoopWork::*Count) const;

  std::vector<const LoopWork *> Old, New;

private:
  /// How many of \p Loops pass \p Has, and how many do not.
  static std::pair<unsigned, unsigned> tally(ArrayRef<const LoopWork *> Loops,
                                             Test Has, Test Among);
  std::vector<unsigned> suspects(
      Test Has,
      function_ref<bool(const LoopWork &, const LoopWork &)> IsWorse) const;

  const LoopWork *FirstNew = nullptr;
};

} // namespace

static ArrayRef<LoopWork> loopsOf(FunctionRef F) {
  return F->Work ? ArrayRef<LoopWork>(F->Work->Loops) : ArrayRef<LoopWork>();
}

static bool calls(const LoopWork &L, uint64_t Key) {
  return any_of(L.Callees,
                [&](StringRef Symbol) { return symbolKey(Symbol) == Key; });
}

ChangedLoops::ChangedLoops(const Change &C)
    : FirstNew(loopsOf(C.After).data()) {
  auto KeyOf = [](const LoopWork &L) {
    std::vector<uint64_t> Key = {uint64_t(L.Kind), hashCallees(L.Callees)};
    for (auto [Name, Field] : AllLoopCounts)
      Key.push_back(L.*Field);
    return Key;
  };
  auto KeepUnmatched = [&](ArrayRef<LoopWork> Loops, ArrayRef<LoopWork> Others,
                           std::vector<const LoopWork *> &Kept) {
    std::map<std::vector<uint64_t>, int> Twins;
    for (const LoopWork &L : Others)
      ++Twins[KeyOf(L)];
    for (const LoopWork &L : Loops)
      if (L.Kind != LoopKind::Remainder && Twins[KeyOf(L)]-- <= 0)
        Kept.push_back(&L);
  };
  KeepUnmatched(loopsOf(C.Before), loopsOf(C.After), Old);
  KeepUnmatched(loopsOf(C.After), loopsOf(C.Before), New);

  // A loop that only fills or copies has been a call to the library.
  static const LoopWork Idiom = {LoopKind::Vector};
  if (C.Before->Work && Old.empty() && !New.empty() &&
      C.After->LibraryCalls < C.Before->LibraryCalls &&
      any_of(
          C.Before->Work->LibraryCallees,
          [](StringRef Name) { return startsWith(Name, "mem"); }))
    Old.push_back(&Idiom);
}

std::pair<unsigned, unsigned>
ChangedLoops::tally(ArrayRef<const LoopWork *> Loops, Test Has, Test Among) {
  std::pair<unsigned, unsigned> Result;
  for (const LoopWork *L : Loops)
    if (Among(*L))
      ++(Has(*L) ? Result.first : Result.second);
  return Result;
}

/// Narrows down the new loops that pass \p Has by their order, if that helps.
std::vector<unsigned> ChangedLoops::suspects(
    Test Has,
    function_ref<bool(const LoopWork &, const LoopWork &)> IsWorse) const {
  std::vector<unsigned> All, ByOrder;
  for (size_t I = 0; I != New.size(); ++I)
    if (Has(*New[I])) {
      All.push_back(New[I] - FirstNew);
      if (Old.size() == New.size() && IsWorse(*Old[I], *New[I]))
        ByOrder.push_back(All.back());
    }
  return ByOrder.empty() ? All : ByOrder;
}

std::vector<unsigned> ChangedLoops::cameTo(Test Has, Test Among) const {
  auto [OldWith, OldWithout] = tally(Old, Has, Among);
  auto [NewWith, NewWithout] = tally(New, Has, Among);
  if (NewWith <= OldWith || NewWithout >= OldWithout)
    return {};
  return suspects([&](auto &L) { return Among(L) && Has(L); },
                  [&](auto &Was, auto &) { return !Has(Was); });
}

std::vector<unsigned>
ChangedLoops::cameToHaveMore(unsigned LoopWork::*Count) const {
  auto Has = [&](const LoopWork &L) { return L.*Count != 0; };
  if (std::vector<unsigned> First = cameTo(Has); !First.empty())
    return First;
  auto Sum = [&](ArrayRef<const LoopWork *> Loops, unsigned LoopWork::*Field) {
    uint64_t Total = 0;
    for (const LoopWork *L : Loops)
      Total += Has(*L) ? L->*Field : 0;
    return Total;
  };
  // A loop that is unrolled further has more of everything.
  if (Old.size() != New.size() || Sum(New, Count) <= Sum(Old, Count) ||
      4 * Sum(New, &LoopWork::Instructions) >=
          7 * Sum(Old, &LoopWork::Instructions))
    return {};
  return suspects(Has,
                  [&](auto &Was, auto &Is) { return Is.*Count > Was.*Count; });
}

/// The new loops that have come to call \p Symbol, or do so at a greater depth.
static std::vector<unsigned>
cameToCall(const Change &C, const ChangedLoops &Loops, StringRef Symbol) {
  uint64_t Key = symbolKey(Symbol);
  unsigned OldDepth = 0;
  for (const LoopWork *L : Loops.Old)
    OldDepth = std::max(OldDepth, calls(*L, Key) ? L->Depth : 0);
  std::vector<unsigned> Found =
      Loops.cameTo([&](auto &L) { return calls(L, Key); });
  if (!Found.empty() || !OldDepth || C.After->LoopDepth > C.Before->LoopDepth)
    return Found;
  return Loops.cameTo(
      [&](auto &L) { return L.Depth > OldDepth && calls(L, Key); });
}

/// The callees of \p Loops, and how many of them call each.
static std::map<std::string, unsigned>
callersOf(ArrayRef<const LoopWork *> Loops) {
  std::map<std::string, unsigned> Callers;
  for (const LoopWork *L : Loops)
    for (const std::string &Symbol : L->Callees)
      ++Callers[Symbol];
  return Callers;
}

/// Says what the new check \p G calls, and whether it matters.
static void weighCheck(const Change &C, const ChangedLoops &Loops,
                       Callees &Bodies, Gain &G) {
  std::set<std::string> Known, Handlers;
  for (const LoopWork *L : Loops.Old)
    Known.insert(L->Handlers.begin(), L->Handlers.end());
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

static void findGains(const Change &C, const ChangedLoops &Loops,
                      Callees &Bodies, std::vector<Gain> &Gains) {
  std::map<std::string, unsigned> Was = callersOf(Loops.Old),
                                  Is = callersOf(Loops.New);
  std::map<std::string, std::vector<unsigned>> Where;
  std::vector<std::string> Gained, Lost;
  for (const auto &[Symbol, Count] : Was)
    if (auto It = Is.find(Symbol); It == Is.end() || It->second < Count)
      Lost.push_back(Symbol);
  for (const std::string &Symbol : make_first_range(Is))
    if (!(Where[Symbol] = cameToCall(C, Loops, Symbol)).empty())
      Gained.push_back(Symbol);

  Callees::Inheritance Inherited = Bodies.inheritedFrom(C, Lost);
  for (std::string &Symbol : Bodies.withoutRenamed(C, Gained, Lost))
    if (!Inherited.Callees.count(symbolKey(Symbol)))
      Gains.push_back({Cost::Call, Symbol, Where[Symbol]});

  auto Add = [&](Cost Kind, unsigned LoopWork::*Count, unsigned InCallees) {
    if (std::vector<unsigned> In = Loops.cameToHaveMore(Count);
        !In.empty() && !InCallees)
      Gains.push_back({Kind, "", std::move(In)});
  };
  Add(Cost::IndirectCall, &LoopWork::IndirectCalls,
      Inherited.Counts.IndirectCalls);
  Add(Cost::Division, &LoopWork::Divisions, Inherited.Counts.Divisions);
  Add(Cost::Atomic, &LoopWork::Atomics, Inherited.Counts.Atomics);
  Add(Cost::Panic, &LoopWork::Checks, Inherited.Counts.Panics);
  if (!Gains.empty() && Gains.back().Kind == Cost::Panic)
    weighCheck(C, Loops, Bodies, Gains.back());
}

/// Without the work of the old loops, only what the whole function lacked is
/// certain to be new.
static void findCertainGains(const Change &C, Callees &Bodies,
                             std::vector<Gain> &Gains) {
  auto Add = [&](Cost Kind, const std::string &Callee, Test Has) {
    Gain G{Kind, Callee, {}};
    for (const LoopWork &L : loopsOf(C.After))
      if (Has(L))
        G.Loops.push_back(&L - loopsOf(C.After).data());
    if (!G.Loops.empty())
      Gains.push_back(std::move(G));
  };
  for (const std::string &Symbol :
       Bodies.withoutRenamed(C, C.CalleesGained, C.CalleesLost))
    Add(Cost::Call, Symbol,
        [&](auto &L) { return is_contained(L.Callees, Symbol); });
  if (!C.Before->IndirectCalls && C.After->IndirectCalls)
    Add(Cost::IndirectCall, "", [](auto &L) { return L.IndirectCalls != 0; });
  if (!C.Before->Divisions && C.After->Divisions)
    Add(Cost::Division, "", [](auto &L) { return L.Divisions != 0; });
}

static void findNarrowed(const ChangedLoops &Loops, LoopChanges &Result) {
  auto IsVector = [](const LoopWork &L) { return L.Kind == LoopKind::Vector; };
  std::set<std::pair<unsigned, unsigned>> Widths;
  for (const LoopWork *L : Loops.Old)
    Widths.emplace(L->Lanes, L->VectorBits);
  // Fewer lanes alone can mean wider elements, and fewer bits narrower ones.
  for (std::pair<unsigned, unsigned> Was : reverse(Widths))
    if (Result.Narrowed.empty()) {
      Result.OldLanes = Was.first;
      Result.Narrowed = Loops.cameTo(
          [&](auto &L) {
            return L.Lanes < Was.first && L.VectorBits < Was.second;
          },
          IsVector);
    }
}

LoopChanges compareLoops(const Change &C, Callees &Bodies) {
  LoopChanges Result;
  if (!C.Before->knowsWork()) {
    if (C.Before->Loops)
      findCertainGains(C, Bodies, Result.Gains);
    return Result;
  }
  ChangedLoops Loops(C);
  findGains(C, Loops, Bodies, Result.Gains);
  findNarrowed(Loops, Result);
  // A loop that calls other functions, and happens to copy 16 bytes, does not
  // owe its speed to vectors.
  auto Counts = [&](const LoopWork &L) {
    return L.Kind == LoopKind::Scalar ||
           (L.Kind == LoopKind::Vector &&
            none_of(L.Callees, [&](StringRef Symbol) {
              return Bodies.findOld(Symbol, C.Before.From);
            }));
  };
  Result.Scalarised =
      Loops.cameTo([](auto &L) { return L.Kind == LoopKind::Scalar; }, Counts);
  return Result;
}

} // namespace irsummary

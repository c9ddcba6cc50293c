//===- SourceChanges.cpp - What the optimiser decided differently ---------===//

#include "Report/SourceChanges.h"
#include "Report/Cells.h"
#include "Report/SourceView.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <set>

using namespace llvm;

namespace irsummary {

using Loop = SourceMap::Loop;
using Call = SourceMap::Operation;

namespace {

/// Finds callees among the functions that one function has inlined.
class Inlinees {
public:
  explicit Inlinees(const SourceMap &Map) {
    for (const SourceMap::Inlined &Entry : Map.Inlinees)
      ByKey[symbolKey(Entry.Symbol)] = &Entry;
  }

  const SourceMap::Inlined *find(StringRef Callee) const {
    // With line tables alone, an inlined function has only its bare name.
    auto It = ByKey.find(symbolKey(Callee));
    if (It == ByKey.end())
      It = ByKey.find(
          symbolKey(StringRef(qualifiedName(Callee)).rsplit("::").second));
    return It == ByKey.end() || It->second->Symbol.empty() ? nullptr
                                                           : It->second;
  }

private:
  std::map<uint64_t, const SourceMap::Inlined *> ByKey;
};

/// The calls to one callee on each side.
struct CallsTo {
  SmallVector<const Call *, 1> Old, New;
};

} // namespace

/// "cost 150, threshold 225 -> 45", or else \p New as it is.
static std::string describeRationales(const Rationale &Old,
                                      const Rationale &New) {
  if (!Old.Cost || !Old.Threshold || !New.Cost || !New.Threshold ||
      Old.CostIsPartial || New.CostIsPartial)
    return describeRationale(New);
  return "cost " + fromTo(*Old.Cost, *New.Cost) + ", threshold " +
         fromTo(*Old.Threshold, *New.Threshold);
}

/// Empty if the inliner treated the callee alike on both sides.
static std::string compareCalls(const CallsTo &Calls, const Inlinees &InOld,
                                const Inlinees &InNew) {
  const auto &[Old, New] = Calls;
  StringRef Callee = (New.empty() ? Old : New).front()->Callee;
  auto Say = [&](StringRef What, const Rationale &Before,
                 const Rationale &After) {
    return joinParts({nameInSentence(Callee) + " " + What.str(),
                      describeRationales(Before, After)},
                     ": ");
  };
  const SourceMap::Inlined *Was = InOld.find(Callee), *Is = InNew.find(Callee);
  unsigned OldCopies = Was ? Was->Copies : 0, NewCopies = Is ? Is->Copies : 0;
  if (New.size() > Old.size() && NewCopies < OldCopies)
    return Say(Is ? "inlined less often" : "no longer inlined", Was->Why,
               New.front()->Why);
  if (New.size() < Old.size() && NewCopies > OldCopies)
    return Say(Was ? "inlined more often" : "now inlined", Old.front()->Why,
               Is->Why);
  if (Old.empty() || New.empty())
    return "";
  // A cost moves with every edit of the callee, so that alone is no news.
  const Rationale &Before = Old.front()->Why, &After = New.front()->Why;
  if (Before.empty() || After.empty() ||
      (Before.Reason == After.Reason && Before.Threshold == After.Threshold))
    return "";
  return Say("still not inlined", Before, After);
}

static void addCallLines(Table &T, const SourceMap &Old, const SourceMap &New) {
  MapVector<uint64_t, CallsTo, std::map<uint64_t, unsigned>> Callees;
  for (auto [Map, Side] :
       {std::pair(&New, &CallsTo::New), std::pair(&Old, &CallsTo::Old)})
    for (const Call &C : Map->Calls)
      if (!C.Callee.empty())
        (Callees[symbolKey(C.Callee)].*Side).push_back(&C);
  Inlinees InOld(Old), InNew(New);
  for (const CallsTo &Calls : make_second_range(Callees))
    if (std::string Line = compareCalls(Calls, InOld, InNew); !Line.empty())
      T.Footer.push_back({std::move(Line)});
}

/// Empty if the loop has fared alike on both sides.
static std::string compareLoops(const Loop &Old, const SourceMap &Map,
                                const Loop &New) {
  std::string Text = "loop" + describeLocation(Map, New.At);
  bool WasVector = Old.Kind == LoopKind::Vector,
       IsVector = New.Kind == LoopKind::Vector;
  if (WasVector && IsVector)
    return Old.Lanes == New.Lanes
               ? ""
               : Text + ": " + fromTo(Old.Lanes, New.Lanes) + " lanes";
  if (IsVector)
    return Text + " now vectorised, " + plural(New.Lanes, "lane");
  if (New.Kind != LoopKind::Scalar)
    return WasVector ? describeSite(Map, New) : "";
  if (WasVector)
    return joinParts(
        {Text + " no longer vectorised", describeRationale(New.Why)}, ": ");
  if (Old.Why.empty() || New.Why.empty() ||
      StringRef(Old.Why.Reason).equals_insensitive(New.Why.Reason))
    return "";
  return Text + " still not vectorised: " + describeRationale(New.Why) +
         " (was: " + describeRationale(Old.Why) + ")";
}

namespace {

/// Pairs the loops of two versions of a function. An edit shifts their lines
/// and their order, so those with the same fate are paired first: a claim that
/// a loop got worse should not rest on a guess.
class LoopPairs {
public:
  LoopPairs(const SourceMap &Old, const SourceMap &New)
      : OldOf(New.Loops.size()), IsTaken(Old.Loops.size()), Old(Old), New(New) {
    for (Clue By : {ByLine, ByOrder, ByNothing})
      pair(By, /*SameFate=*/true);
    for (Clue By : {ByOrder, ByLine})
      pair(By, /*SameFate=*/false);
  }

  std::vector<const Loop *> OldOf; ///< For each new loop; may be null.
  std::vector<bool> IsTaken;       ///< For each old loop.

private:
  enum Clue { ByLine, ByOrder, ByNothing };

  void pair(Clue By, bool SameFate) {
    if (By == ByOrder && Old.Loops.size() != New.Loops.size())
      return;
    auto KeyOf = [&](const SourceMap &Map, size_t Index) -> int64_t {
      const Location &At = Map.Loops[Index].At;
      return By == ByNothing ? 0
             : By == ByOrder || At.empty()
                 ? Index
                 : int64_t(At.back().Line) - Map.Start.Line;
    };
    std::multimap<int64_t, size_t> Free;
    for (size_t I = 0; I != IsTaken.size(); ++I)
      if (!IsTaken[I])
        Free.emplace(KeyOf(Old, I), I);
    for (size_t I = 0; I != OldOf.size(); ++I)
      for (auto [It, End] = Free.equal_range(KeyOf(New, I));
           !OldOf[I] && It != End; ++It)
        if (!SameFate || Old.Loops[It->second].hasFateOf(New.Loops[I])) {
          OldOf[I] = &Old.Loops[It->second];
          IsTaken[It->second] = true;
          Free.erase(It);
          break;
        }
  }

  const SourceMap &Old, &New;
};

} // namespace

std::vector<const Loop *> pairLoops(const Change &C) {
  static const SourceMap Nothing;
  return LoopPairs(C.Before->Source ? *C.Before->Source : Nothing,
                   *C.After->Source)
      .OldOf;
}

bool hasInlined(const Summary &S, StringRef Callee) {
  return S.Source && Inlinees(*S.Source).find(Callee);
}

static void addLoopFates(Table &T, const SourceMap &Old, const SourceMap &New) {
  LoopPairs Pairs(Old, New);
  for (auto [L, IsTaken] : zip(Old.Loops, Pairs.IsTaken))
    if (!IsTaken && !L.At.empty())
      T.Footer.push_back({"only on the old side: " + describeSite(Old, L)});
  for (auto [L, Was] : zip(New.Loops, Pairs.OldOf)) {
    std::string Line = Was ? compareLoops(*Was, New, L)
                       : L.At.empty()
                           ? ""
                           : "only on the new side: " + describeSite(New, L);
    if (!Line.empty())
      T.Footer.push_back({std::move(Line)});
  }
}

void addReasonLines(Table &T, const Change &C) {
  if (C.State != Change::Changed || !C.Before->Source || !C.After->Source)
    return;
  addCallLines(T, *C.Before->Source, *C.After->Source);
  addLoopFates(T, *C.Before->Source, *C.After->Source);
}

using CallersByCallee =
    MapVector<std::string, std::vector<FunctionRef>, StringMap<unsigned>>;

static void addCalleeRows(Table &T, StringRef Kind, CallersByCallee Found,
                          size_t Rows) {
  auto Ranked = Found.takeVector();
  llvm::stable_sort(Ranked, [](const auto &A, const auto &B) {
    return A.second.size() > B.second.size();
  });
  size_t Shown = std::min(Rows, Ranked.size());
  for (const auto &[Callee, In] :
       make_range(Ranked.begin(), Ranked.begin() + Shown))
    T.Rows.push_back(
        {{Kind.str(), plural(In.size(), "caller"), displayName(Callee)},
         "in " + nameInSentence(In.front()->Name) +
             (In.size() > 1 ? " and others" : ""),
         Table::Row::Bad,
         {{Callee, In.front().From->displayName()}, subjectOf(In.front())}});
  if (Shown != Ranked.size())
    T.Rows.push_back(
        {{Kind.str(), "", plural(Ranked.size() - Shown, "other")}});
}

void addOutOfLineRows(Table &T, const Diff &D, size_t Rows) {
  std::set<StringRef> Added;
  for (const Change &C : D.changed())
    if (C.State == Change::Added)
      Added.insert(C.After.name());
  // Without locations there is no proof. But where a function has shrunk and
  // calls a new one, its code has moved there, by the inliner or by hand.
  CallersByCallee Proved, Likely;
  for (const Change &C : D.changed()) {
    std::vector<std::string> Gained = C.calleesGained();
    if (Gained.empty())
      continue;
    std::optional<Inlinees> Was;
    Summary Old = C.Before.unpack();
    if (Old.Source && Old.Source->hasLocations())
      Was.emplace(*Old.Source);
    for (const std::string &Callee : Gained)
      if (Was ? Was->find(Callee) != nullptr
              : Added.count(Callee) && C.delta(Measure()) < 0)
        (Was ? Proved : Likely)[Callee].push_back(C.After);
  }
  addCalleeRows(T, "no longer inlined", std::move(Proved), Rows);
  addCalleeRows(T, "moved out of line", std::move(Likely), Rows);
}

} // namespace irsummary

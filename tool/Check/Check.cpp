//===- Check.cpp - A diff held against rules ------------------------------===//

#include "Check/Check.h"
#include "Check/Causes.h"
#include "Check/CodegenUnits.h"
#include "Check/Defaults.h"
#include "Report/SourceView.h"
#include "Support/FunctionFilter.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

namespace {

class Checker {
public:
  Checker(const Diff &D, ArrayRef<ScopedRule> Rules)
      : D(D), Rules(Rules), Bodies(D), Picks(Rules.size()) {}
  Verdict run(ArrayRef<MissingModule> Missing);

private:
  bool canApply(const ScopedRule &R);
  void checkFunction(const Change &C, ArrayRef<const ScopedRule *> For);
  std::vector<Finding> apply(const Change &C, ArrayRef<const ScopedRule *> For);
  void dropReshuffleNoise(const Change &C, std::vector<Finding> &Found);
  void reportPicks(const ScopedRule &R);
  void reportMissing(ArrayRef<MissingModule> Missing);
  void addNotes();

  const Diff &D;
  ArrayRef<ScopedRule> Rules;
  Callees Bodies;
  const DenseSet<const Origin *> Reshuffled = findReshuffled(D);
  Verdict V;

  /// What the pattern of a rule has matched.
  struct Picked {
    unsigned Applied = 0;
    std::vector<StringRef> Fresh, Gone;
  };
  std::vector<Picked> Picks;
  /// The old modules that have lost a function that some rule is for.
  DenseSet<const Origin *> WithLosses;
  std::vector<const ScopedRule *> UsedAllowLines;
  bool LacksWork = false, IsUnoptimised = false, SkippedVectors = false,
       DroppedNoise = false;
};

} // namespace

static bool needsOld(const ScopedRule &R) {
  return !R.What || R.What->usesOld();
}

/// Moves \p F to an operation or loop of the kind that its rule counts.
static void pointAtCulprit(Finding &F) {
  constexpr std::pair<StringLiteral, Cost> Counted[] = {
      {"calls", Cost::Call},
      {"indirect_calls", Cost::IndirectCall},
      {"library_calls", Cost::LibraryCall},
      {"divisions", Cost::Division},
      {"atomics", Cost::Atomic},
      {"panics", Cost::Panic},
      {"stack_bytes", Cost::StackSlot}};
  for (auto [Key, Kind] : Counted)
    if (const SourceMap::Operation *Site =
            Key != F.What.key()
                ? nullptr
                : findNewOperation(F.Function, [Kind = Kind](auto &Op) {
                    return Op.Kind == Kind;
                  })) {
      moveTo(F, Site->At);
      if (Site->isCall())
        F.Notes.push_back(
            {F.At, describeSite(*F.Function.After->Source, *Site)});
    }
  if (const SourceMap *Map = F.Function.After->Source.get();
      Map && startsWith(F.What.key(), "vector"))
    for (const SourceMap::Loop &L : Map->Loops)
      if (L.Kind == LoopKind::Scalar && !L.At.empty())
        F.Notes.push_back(
            {placeOf(F.Function.After, L.At), describeSite(*Map, L)});
  F.Cause = F.Function.After->Name;
  F.CauseKey.clear();
  F.IsInlined = false;
}

static std::string describeValues(std::optional<int64_t> Old, int64_t New) {
  return !Old          ? " is " + itostr(New)
         : *Old == New ? " is still " + itostr(New)
                       : " went from " + itostr(*Old) + " to " + itostr(New);
}

void Checker::dropReshuffleNoise(const Change &C, std::vector<Finding> &Found) {
  size_t Count = Found.size();
  if (Reshuffled.count(C.After.From))
    erase_if(Found,
             [](const Finding &F) { return !F.IsError || F.MayBeInlining; });
  DroppedNoise |= Found.size() != Count;
}

std::vector<Finding> Checker::apply(const Change &C,
                                    ArrayRef<const ScopedRule *> For) {
  std::vector<Finding> Found;
  auto Has = [&](ScopedRule::KindType Kind) {
    return any_of(For, [&](const ScopedRule *R) { return R->Kind == Kind; });
  };
  if (C.Before && (Has(ScopedRule::Default) || Has(ScopedRule::Lenient))) {
    Found = applyDefaults(C, Has(ScopedRule::Default), Bodies);
    if (!Has(ScopedRule::Default))
      dropReshuffleNoise(C, Found);
    LacksWork |= !C.Before.knowsWork() || !C.After.knowsWork();
    SkippedVectors |=
        !SkippedVectors && isUnvectorised(C) && C.After.metrics().Loops;
  }
  IsUnoptimised |= C.After.From->Settings.Level == "O0" && C.After.isOptNone();
  for (const ScopedRule *R : For) {
    if (!R->What || (!C.Before && needsOld(*R)))
      continue;
    const Measure &M = R->What->measure();
    int64_t Old = C.Before.measure(M), New = C.After.measure(M);
    // Two patterns can bring one rule to the same function.
    if (R->What->holds(Old, New) ||
        any_of(Found, [&](auto &F) { return F.Rule == R->What->text(); }))
      continue;
    Finding &F = Found.emplace_back(findingIn(C, R->What->text(), M.key()));
    F.Message =
        M.key().str() + " of " + nameInSentence(C.After->Name) +
        describeValues(C.Before ? std::optional(Old) : std::nullopt, New);
    pointAtCulprit(F);
  }
  // Otherwise a build in which all has changed would end up unpacked.
  if (C.State != Change::Unchanged || !Found.empty())
    for (FunctionRef F : {C.Before, C.After})
      F.forget();
  return Found;
}

void Checker::checkFunction(const Change &C, ArrayRef<const ScopedRule *> For) {
  ArrayRef<Ancestry> Others = D.alternativesTo(C);
  bool HasOld = C.Before || !Others.empty();
  for (const ScopedRule *R : For) {
    Picked &P = Picks[R - Rules.data()];
    if (!C.After)
      P.Gone.push_back(C.Before.name());
    else if (!HasOld && needsOld(*R))
      P.Fresh.push_back(C.After.name());
    else
      ++P.Applied;
  }
  ++(!C.After ? V.Removed : HasOld ? V.Compared : V.Added);
  if (!C.After)
    WithLosses.insert(C.Before.From);
  else if (Others.empty())
    append_range(V.Findings, apply(C, For));

  // It is enough to hold against one of the functions that it may have been.
  for (const Ancestry &One : Others) {
    std::optional<std::vector<Finding>> Best;
    auto Weigh = [](ArrayRef<Finding> Some) {
      return std::pair(count_if(Some, [](auto &F) { return F.IsError; }),
                       Some.size());
    };
    for (FunctionRef Old : One.Candidates) {
      if (Best && Best->empty())
        break;
      std::vector<Finding> Found = apply(changeBetween(Old, One.After), For);
      if (!Best || Weigh(Found) < Weigh(*Best))
        Best = std::move(Found);
    }
    append_range(V.Findings, *Best);
  }
}

static std::string listNames(ArrayRef<StringRef> Symbols) {
  constexpr size_t Most = 3;
  std::vector<std::string> Names(Symbols.size());
  transform(Symbols.take_front(Most), Names.begin(), displayName);
  return listSome(Names, Most);
}

void Checker::reportPicks(const ScopedRule &R) {
  const auto &[Applied, Fresh, Gone] = Picks[&R - Rules.data()];
  std::string About = R.Place + ": '" + R.Pattern + "' ";
  if (!Applied && Fresh.empty())
    V.Errors.push_back(
        About + "matches no function of " +
        (Gone.empty() ? "either build" : "the new build") +
        (any_of(D.Changes,
                [](auto &C) { return !C.latest().From->Crate.empty(); })
             ? "; rustc emits no body for a small function unless it is "
               "#[inline(never)]"
             : "; it may have been inlined away"));
  else if (!Applied)
    V.Errors.push_back(R.Pattern == "*"
                           ? R.Place +
                                 ": the two builds have no function in common"
                           : About + "has no old function to be compared with");
  if (!Applied || R.Pattern == "*")
    return;
  if (!Fresh.empty())
    V.Notes.push_back(R.Place + ": no old value to compare with for " +
                      listNames(Fresh));
  if (!Gone.empty())
    V.Notes.push_back(
        About + "also matched what the new build lacks: " + listNames(Gone));
}

void Checker::reportMissing(ArrayRef<MissingModule> Missing) {
  std::vector<std::string> Names[2];
  for (auto [From, SourceExists] : Missing) {
    size_t Before = UsedAllowLines.size();
    for (const ScopedRule &R : Rules)
      if (R.Allowed == MissingRule &&
          FunctionFilter(R.Pattern).matches(From->Module))
        UsedAllowLines.push_back(&R);
    if (UsedAllowLines.size() == Before && WithLosses.count(From))
      Names[SourceExists].push_back(From->Module);
  }
  for (bool SourceExists : {true, false})
    if (ArrayRef<std::string> Some = Names[SourceExists]; !Some.empty())
      V.Errors.push_back(
          "the new build lacks " + listSome(Some, 20) +
          (SourceExists ? ", though the source is there; record a clean build."
                        : "; record a clean build, and check it where its "
                          "sources are.") +
          " To accept a file that is left out on purpose, add the rule: " +
          Some.front() + " allow missing");
}

bool Checker::canApply(const ScopedRule &R) {
  if (!R.What)
    return R.Kind != ScopedRule::Allow;
  size_t Before = V.Errors.size();
  const Measure &M = R.What->measure();
  if (Error E = M.requireKnownIn(D.Total.Before, "the baseline"))
    V.Errors.push_back(R.Place + ": " + toString(std::move(E)));
  else if (startsWith(M.key(), "vector") && !D.Changes.empty() &&
           none_of(D.Changes,
                   [](auto &C) {
                     return C.latest().From->LTOStage == Stage::Link;
                   }) &&
           any_of(D.Changes, isUnvectorised))
    V.Errors.push_back(R.Place + ": '" + R.What->text().str() +
                       "' cannot be checked on ThinLTO's compile stage, which "
                       "is not vectorised yet; record a build that links it "
                       "(with lld, for clang), or one without LTO");
  return V.Errors.size() == Before;
}

void Checker::addNotes() {
  if (SkippedVectors)
    V.Notes.emplace_back(
        "the default rule on vector loops was left out for "
        "ThinLTO's compile stage, which is not vectorised yet");
  if (DroppedNoise)
    V.Notes.emplace_back(
        "rustc has reshuffled codegen units, so what the inliner chose there "
        "is no finding; to guard that too, set codegen-units = 1");
  if (LacksWork)
    V.Notes.emplace_back(
        "the baseline does not say what is in each loop, so loop-work finds "
        "only what is new to a whole function; refresh the baseline");
  if (IsUnoptimised)
    V.Notes.emplace_back(
        "this code was compiled at -O0, where nothing is inlined or "
        "vectorised; check an optimised build");
  if (any_of(V.Findings,
             [](auto &F) { return F.Function.After && !F.At.Line; }))
    V.Notes.emplace_back("for lines and reasons, record the new build with "
                         "--source, or compile it with -g");
  DenseSet<const ScopedRule *> Used(UsedAllowLines.begin(),
                                    UsedAllowLines.end());
  for (const ScopedRule &R : Rules)
    if (R.Kind == ScopedRule::Allow && !Used.count(&R))
      V.Notes.push_back(R.Place + ": '" + R.Pattern + " allow " + R.Allowed +
                        "' no longer matches anything, and can be deleted");
}

Verdict Checker::run(ArrayRef<MissingModule> Missing) {
  // The usual pattern needs no demangling.
  std::vector<const ScopedRule *> ForAll, Named, ForTotal;
  std::vector<std::string> Patterns;
  for (const ScopedRule &R : Rules)
    if (canApply(R))
      (R.Pattern == "*"                        ? ForAll
       : R.Pattern == ScopedRule::TotalPattern ? ForTotal
                                               : Named)
          .push_back(&R);
  Patterns.reserve(Named.size());
  for (const ScopedRule *R : Named)
    Patterns.push_back(R->Pattern);
  FunctionFilter Filter(Patterns,
                        Named.empty() ? std::vector<StringRef>() : D.symbols());

  for (const Change &C : D.Changes) {
    SmallVector<const ScopedRule *> For(ForAll.begin(), ForAll.end());
    if (!Named.empty())
      for (unsigned Index : Filter.matchPatterns(C.latest().name()))
        For.push_back(Named[Index]);
    if (!For.empty() || !ForTotal.empty())
      checkFunction(C, For);
  }
  // The list grows if the loops of these call renamed functions in their turn.
  DenseSet<FunctionRef::Identity> Seen;
  for (size_t I = 0; I != Bodies.Successors.size(); ++I)
    if (Ancestry One = Bodies.Successors[I];
        Seen.insert(One.After.identity()).second) {
      Change C = changeBetween(One.Candidates.front(), One.After);
      std::vector<Finding> Found = applyLoopRules(C, Bodies);
      dropReshuffleNoise(C, Found);
      append_range(V.Findings, Found);
    }
  for (const ScopedRule *R : concat<const ScopedRule *>(ForAll, Named))
    reportPicks(*R);
  for (const ScopedRule *R : ForTotal) {
    Finding F{{}, R->What->text().str()};
    F.What = R->What->measure();
    F.OldTotal = F.What.of(D.Total.Before);
    F.NewTotal = F.What.of(D.Total.After);
    F.Message = "the total of " + F.What.key().str() +
                describeValues(F.OldTotal, F.NewTotal);
    if (std::max(F.OldTotal, F.NewTotal) ==
        (F.What.isOpcode() ? INT32_MAX : int64_t(UINT32_MAX)))
      V.Errors.push_back(
          R->Place +
          ": the total is too large to count; check the build in parts");
    else if (!R->What->holds(F.OldTotal, F.NewTotal))
      V.Findings.push_back(std::move(F));
  }
  reportMissing(Missing);

  V.Allowed = settleFindings(V.Findings, Rules, UsedAllowLines);
  llvm::stable_sort(V.Findings, [](const Finding &A, const Finding &B) {
    auto Order = [](const Finding &F) {
      return std::tuple(!F.IsError, F.At.File.empty(), StringRef(F.At.File),
                        F.At.Line);
    };
    return Order(A) < Order(B);
  });
  addNotes();
  return std::move(V);
}

Verdict check(const Diff &D, ArrayRef<MissingModule> Missing,
              ArrayRef<ScopedRule> Rules) {
  return Checker(D, Rules).run(Missing);
}

} // namespace irsummary

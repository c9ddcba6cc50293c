//===- Check.cpp - A diff held against rules ------------------------------===//

#include "Compare/Check.h"
#include "Support/FunctionFilter.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace irsummary {

static bool isUnvectorised(const Change &C) {
  return (C.Before && C.Before.From->LTOStage == Stage::ThinCompile) ||
         (C.After && C.After.From->LTOStage == Stage::ThinCompile);
}

static void applyDefaults(const Change &C, Verdict &V) {
  if (C.State != Change::Changed)
    return;
  auto FailIf = [&](bool Failed, StringRef Rule, StringRef Metric) {
    if (!Failed)
      return;
    Measure M = cantFail(Measure::parse(Metric));
    V.Failures.push_back(
        {&C, Rule.str(), M, M.of(C.before()), M.of(C.after())});
  };
  const Counts &Old = C.before(), &New = C.after();
  constexpr int64_t FewInstructions = 5;
  int64_t Growth = C.delta(Measure());
  FailIf(!C.CalleesGained.empty() || (New.IndirectCalls && !Old.IndirectCalls),
         "no new callee", "calls");
  FailIf(New.Divisions > Old.Divisions, "no new division", "divisions");
  FailIf(New.LoopDepth > Old.LoopDepth, "no deeper loop", "loop_depth");
  FailIf(C.lostVectorLoop() && !isUnvectorised(C),
         "no vector loop turned scalar", "vector_loops");
  FailIf(Growth > FewInstructions && Growth * 10 > Old.Instructions,
         "no growth over 10%", "instructions");
}

static void apply(const Rule &R, const Change *C, const Counts *Old,
                  const Counts &New, Verdict &V) {
  const Measure &M = R.measure();
  std::optional<int64_t> Was;
  if (Old)
    Was = M.of(*Old);
  if (!R.holds(Was.value_or(0), M.of(New)))
    V.Failures.push_back({C, R.text().str(), M, Was, M.of(New)});
}

namespace {

/// Finds the functions of a diff that a pattern picks, as FunctionFilter does.
/// A rule file can name thousands, so each symbol is demangled only once.
class FunctionIndex {
public:
  explicit FunctionIndex(ArrayRef<Change> Changes) : Changes(Changes) {}
  std::vector<size_t> find(const std::string &Pattern);

private:
  ArrayRef<Change> Changes;
  std::vector<SmallVector<std::string, 0>> Names;
  StringMap<std::vector<size_t>> ByName;
};

} // namespace

std::vector<size_t> FunctionIndex::find(const std::string &Pattern) {
  auto All = seq<size_t>(0, Changes.size());
  if (Pattern == "*")
    return {All.begin(), All.end()};
  for (size_t I = Names.size(); I != Changes.size(); ++I)
    for (const std::string &Name :
         Names.emplace_back(FunctionFilter::namesOf(Changes[I].latest()->Name)))
      if (std::vector<size_t> &Same = ByName[Name];
          Same.empty() || Same.back() != I)
        Same.push_back(I);
  std::vector<size_t> Found = ByName.lookup(Pattern);
  if (FunctionFilter Glob(Pattern); Found.empty())
    copy_if(All, std::back_inserter(Found),
            [&](size_t I) { return Glob.matchesAnyOf(Names[I]); });
  return Found;
}

/// Applies \p R to the changes at \p Picked, and marks them in \p Checked.
static void applyToFunctions(const ScopedRule &R, const Diff &D,
                             ArrayRef<size_t> Picked, BitVector &Checked,
                             Verdict &V) {
  bool Everything = R.Pattern == "*";
  unsigned Present = 0, Applied = 0;
  std::vector<std::string> Gone, Fresh;
  for (size_t I : Picked) {
    const Change &C = D.Changes[I];
    if (!C.After) {
      Gone.push_back(displayName(C.Before->Name));
      continue;
    }
    ++Present;
    if (!C.Before && (!R.What || R.What->usesOld())) {
      Fresh.push_back(displayName(C.After->Name));
      continue;
    }
    ++Applied;
    Checked.set(I);
    if (R.What)
      apply(*R.What, &C, C.Before.Function, *C.After, V);
    else
      applyDefaults(C, V);
  }

  std::string About = R.Place + ": '" + R.Pattern + "' ";
  if (!Present)
    V.Errors.push_back(About + "matches no function of " +
                       (Gone.empty() ? "either build" : "the new build") +
                       "; it may have been inlined away");
  else if (!Applied && Everything)
    V.Errors.push_back(R.Place + ": the two builds have no function in common");
  else if (!Fresh.empty() && !Everything)
    V.Notes.push_back(R.Place + ": no old value to compare with for " +
                      listSome(Fresh, 3));
  if (Present && !Gone.empty() && !Everything)
    V.Notes.push_back(
        About + "also matched what the new build lacks: " + listSome(Gone, 3));
}

/// Matching does not guess, but a gate must own up to what it could not see.
static void noteUnpaired(const Diff &D, Verdict &V) {
  auto NameOf = [](FunctionRef F) {
    return nameToMatch(F->Name, F.From->LTOStage == Stage::Link);
  };
  StringSet<> Removed;
  for (const Change &C : D.changed())
    if (!C.After)
      Removed.insert(NameOf(C.Before));
  std::vector<std::string> Names;
  for (const Change &C : D.changed())
    if (!C.Before && Removed.erase(NameOf(C.After)))
      Names.push_back(displayName(C.After->Name));
  if (!Names.empty())
    V.Notes.push_back("taken as new, because no old function of the name is "
                      "clearly the same one: " +
                      listSome(Names, 3));
}

Verdict check(const Diff &D, ArrayRef<ScopedRule> Rules) {
  Verdict V;
  BitVector Checked(D.Changes.size());
  FunctionIndex Index(D.Changes);
  bool Unvectorised = any_of(D.Changes, isUnvectorised);
  for (const ScopedRule &R : Rules) {
    if (Unvectorised && R.What && startsWith(R.What->measure().key(), "vector"))
      V.Errors.push_back(
          R.Place + ": '" + R.What->text().str() +
          "' cannot be checked on ThinLTO's compile stage, which "
          "is not vectorised yet; record the link with lld");
    else if (R.What && R.Pattern == ScopedRule::TotalPattern)
      apply(*R.What, nullptr, &D.TotalBefore, D.TotalAfter, V);
    else
      applyToFunctions(R, D, Index.find(R.Pattern), Checked, V);
  }
  V.Checked = Checked.count();
  if (Unvectorised && any_of(Rules, [](auto &R) { return !R.What; }))
    V.Notes.emplace_back("the default rule on vector loops was left out, for "
                         "ThinLTO's compile stage is not vectorised yet");
  noteUnpaired(D, V);

  // Two patterns can bring one rule to the same function.
  auto Identity = [&](const Failure &F) {
    return std::pair(F.Function ? F.Function - D.Changes.data() : PTRDIFF_MAX,
                     StringRef(F.Rule));
  };
  llvm::sort(V.Failures,
             [&](auto &A, auto &B) { return Identity(A) < Identity(B); });
  V.Failures.erase(
      std::unique(V.Failures.begin(), V.Failures.end(),
                  [&](auto &A, auto &B) { return Identity(A) == Identity(B); }),
      V.Failures.end());
  return V;
}

} // namespace irsummary

//===- Check.cpp - A diff held against rules ------------------------------===//

#include "Check/Check.h"
#include "Compare/Matching.h"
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

/// For each of \p Rules, the positions of the changes that its pattern picks.
static std::vector<std::vector<size_t>>
pickFunctions(const Diff &D, ArrayRef<ScopedRule> Rules) {
  std::vector<std::vector<size_t>> Picked(Rules.size());
  std::vector<std::string> Patterns;
  std::vector<size_t> RuleOfPattern;
  for (size_t R = 0; R != Rules.size(); ++R) {
    // The usual pattern needs no demangling.
    if (Rules[R].Pattern == "*") {
      append_range(Picked[R], seq<size_t>(0, D.Changes.size()));
    } else if (Rules[R].Pattern != ScopedRule::TotalPattern) {
      Patterns.push_back(Rules[R].Pattern);
      RuleOfPattern.push_back(R);
    }
  }
  std::vector<StringRef> Symbols = D.symbols();
  FunctionFilter Filter(Patterns, Symbols);
  for (size_t I = 0; I != Symbols.size(); ++I)
    for (unsigned Pattern : Filter.matchPatterns(Symbols[I]))
      Picked[RuleOfPattern[Pattern]].push_back(I);
  return Picked;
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

/// Matching leaves ambiguous functions unpaired. Says which, because no rule
/// has compared them.
static void noteUnpaired(const Diff &D, Verdict &V) {
  StringSet<> Removed;
  for (const Change &C : D.changed())
    if (!C.After)
      Removed.insert(nameToMatch(*C.Before));
  std::vector<std::string> Names;
  for (const Change &C : D.changed())
    if (!C.Before && Removed.erase(nameToMatch(*C.After)))
      Names.push_back(displayName(C.After->Name));
  if (!Names.empty())
    V.Notes.push_back("taken as new, because no old function of the name is "
                      "clearly the same one: " +
                      listSome(Names, 3));
}

Verdict check(const Diff &D, ArrayRef<ScopedRule> Rules) {
  Verdict V;
  BitVector Checked(D.Changes.size());
  std::vector<std::vector<size_t>> Picked = pickFunctions(D, Rules);
  bool Unvectorised = any_of(D.Changes, isUnvectorised);
  for (const ScopedRule &R : Rules) {
    if (Error E = R.What ? R.What->measure().requireKnownIn(D.TotalBefore,
                                                            "the baseline")
                         : Error::success())
      V.Errors.push_back(R.Place + ": " + toString(std::move(E)));
    else if (Unvectorised && R.What &&
             startsWith(R.What->measure().key(), "vector"))
      V.Errors.push_back(
          R.Place + ": '" + R.What->text().str() +
          "' cannot be checked on ThinLTO's compile stage, which "
          "is not vectorised yet; record the link with lld");
    else if (R.What && R.Pattern == ScopedRule::TotalPattern)
      apply(*R.What, nullptr, &D.TotalBefore, D.TotalAfter, V);
    else
      applyToFunctions(R, D, Picked[&R - Rules.data()], Checked, V);
  }
  V.Checked = Checked.count();
  if (Unvectorised && any_of(Rules, [](auto &R) { return !R.What; }))
    V.Notes.emplace_back(
        "the default rule on vector loops was left out, because "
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

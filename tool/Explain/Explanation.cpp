//===- Explanation.cpp - Finding the causes by experiment -----------------===//
//
// The passes before the inliner are quick, and some need the whole module. From
// the inliner on, passes are slow, and need only what the function depends on.
// So a large module is sliced at that point, the *boundary*, and the cuts on
// either side of it are searched apart.
//
//===----------------------------------------------------------------------===//

#include "Explain/Explanation.h"
#include "Explain/Bisection.h"
#include "Explain/Cuts.h"
#include "Explain/Evidence.h"
#include "llvm/ADT/Sequence.h"
#include <atomic>
#include <set>

using namespace llvm;

namespace irsummary {

namespace {

/// The cuts on one side of the boundary.
struct Range {
  const Cuts &Points;
  size_t Begin, End;
  StringRef Start; ///< The IR at Begin.
  bool IsEarly;
};

class Explainer {
public:
  Explainer(Lab &L, const PerSide<Trial> &Real, const Question &Asked);
  Explanation run();

private:
  void setBoundary(size_t Cut);
  Error tryPart(std::optional<Slice> NewPart);
  Error choosePart();
  Trial runLate(Side S, StringRef IR, bool IsSurvey = false);
  std::string stateAt(const Range &R, size_t Cut);
  std::optional<int64_t> valueAt(const Range &R, size_t Cut);
  void search(const Range &R, int64_t AtBegin, int64_t AtEnd);
  Cause describe(const Range &R, const Move &M);
  Error searchEarly();
  Error searchLate();
  /// Turns a change from the second compiler's value to the first's into one
  /// from the old side's to the new side's.
  int64_t fromOldToNew(int64_t Change) const {
    return L.First == NewSide ? Change : -Change;
  }

  Lab &L;
  const PerSide<Trial> &Real;
  Explanation Result;
  const Cuts Early; ///< Of the real compiles.

  size_t Boundary = 0; ///< Among Early.
  PerSide<Slot> BoundarySlots;
  PerSide<std::string> AtBoundary; ///< Each side's own module.

  std::optional<Slice> Part;
  /// Each pipeline from the boundary on, given Part of the first one's module.
  PerSide<Trial> Surveys;
  PerSide<int64_t> Ends =
      {}; ///< What each side makes of Part of its own module.
  std::atomic<bool> HadFailure = false;
};

} // namespace

Explainer::Explainer(Lab &L, const PerSide<Trial> &Real, const Question &Asked)
    : L(L), Real(Real),
      Result{Asked,
             {Asked.in(Real[OldSide].Result), Asked.in(Real[NewSide].Result)}},
      Early(Real[L.First].Passes, Real[L.Second].Passes) {
  for (Side S : {OldSide, NewSide})
    Result.Passes[S].Passes = Real[S].Passes.Passes;
}

void Explainer::setBoundary(size_t Cut) {
  Boundary = Cut;
  BoundarySlots[L.First] = Cut ? Early.firstPart(Cut).To : "";
  BoundarySlots[L.Second] = Cut ? Early.secondPart(Cut).From : "";
  L.forBoth([&](Side S) {
    Experiment Plan;
    Plan.To = BoundarySlots[S];
    Plan.Keep = Experiment::Stop;
    AtBoundary[S] = Cut ? L.run(S, Real[S].Kept, Plan).Kept : Real[S].Kept;
  });
}

/// Slices \p IR, which is at the boundary, and runs the rest of the pipeline.
Trial Explainer::runLate(Side S, StringRef IR, bool IsSurvey) {
  Experiment Plan{Part, BoundarySlots[S]};
  Plan.ListsPasses = IsSurvey;
  Plan.Keep = IsSurvey ? Experiment::Start : Experiment::Nothing;
  return L.run(S, IR, Plan, /*WithResult=*/true);
}

/// Fails unless \p NewPart of the module gives the real difference. The whole
/// must give the two real results. A slice need not, because the order in which
/// a recursive SCC is inlined depends on all its functions.
Error Explainer::tryPart(std::optional<Slice> NewPart) {
  Part = std::move(NewPart);
  L.forBoth([&](Side S) {
    Surveys[S] = runLate(S, AtBoundary[L.First], /*IsSurvey=*/true);
  });
  for (Side S : {L.First, L.Second}) {
    if (!Surveys[S].Failure.empty())
      return makeError(L.Compilers[S].Label + " could not run on IR from " +
                       L.Compilers[L.First].Label + " (" + Surveys[S].Failure +
                       "), so no pass could be tested");
    Ends[S] = Result.Asked.in(Surveys[S].Result);
  }
  // A slice may move both results, as long as it moves them alike.
  int64_t Shift =
      Part && Ends[L.First] ? Ends[L.First] - Result.Values[L.First] : 0;
  // The second may differ because of what came before. With its own IR it must
  // not.
  if (Ends[L.Second] != Result.Values[L.Second] + Shift)
    Ends[L.Second] =
        Result.Asked.in(runLate(L.Second, AtBoundary[L.Second]).Result);
  for (Side S : {L.First, L.Second})
    if (Ends[S] != Result.Values[S] + Shift)
      return makeError(L.Compilers[S].Label + " gives " +
                       Twine(Result.Values[S]) + " in a real compile, but " +
                       Twine(Ends[S]) +
                       " when its pipeline starts from saved IR, so "
                       "experiments would say nothing about the real compile");
  return Error::success();
}

/// The functions that both real compiles began with, and neither ended with.
static std::vector<std::string> findVanishing(const PerSide<Trial> &Real) {
  std::set<std::string> Names;
  for (const PassList::Turn &T : Real.front().Passes.Turns)
    Names.insert(T.Functions.begin(), T.Functions.end());
  for (const Trial &T : Real)
    for (PackedSummary F : T.Result.Functions)
      Names.erase(F.name().str());
  return {Names.begin(), Names.end()};
}

/// Takes the smallest part that behaves as the whole module does.
Error Explainer::choosePart() {
  constexpr size_t SmallModule = 20000; // Bytes of bitcode.
  if (Real[L.First].Kept.size() > SmallModule) {
    setBoundary(Early.firstInSCCWalk());
    const Question &Q = Result.Asked;
    std::vector<std::string> Vanishing = findVanishing(Real);
    // How many calls deep, and whether with callers, in order of usual size.
    for (auto [Depth, WithCallers] : {std::pair(1U, false),
                                      {2, false},
                                      {3, false},
                                      {2, true},
                                      {5, false},
                                      {4, true},
                                      {UINT_MAX, true}})
      if (!errorToBool(tryPart(Slice{{Q.Symbol, Q.OldSymbol},
                                     Depth,
                                     WithCallers,
                                     Q.Inlined,
                                     Vanishing})))
        return Error::success();
  }
  setBoundary(0);
  return tryPart(std::nullopt);
}

/// The module as the first compiler hands it over; empty if it failed.
std::string Explainer::stateAt(const Range &R, size_t Cut) {
  if (Cut == R.Begin)
    return R.Start.str();
  Experiment Plan = R.Points.firstPart(Cut);
  Plan.From = R.IsEarly ? "" : BoundarySlots[L.First];
  return L.run(L.First, R.Start, Plan).Kept;
}

std::optional<int64_t> Explainer::valueAt(const Range &R, size_t Cut) {
  std::string State = stateAt(R, Cut);
  Experiment Plan = R.Points.secondPart(Cut);
  if (R.IsEarly && !State.empty()) {
    Plan.To = BoundarySlots[L.Second];
    Plan.Keep = Experiment::Stop;
    State = L.run(L.Second, State, Plan).Kept;
  }
  if (!State.empty())
    if (Trial T = R.IsEarly ? runLate(L.Second, State)
                            : L.run(L.Second, State, Plan, /*WithResult=*/true);
        T.Failure.empty())
      return Result.Asked.in(T.Result);
  HadFailure = true;
  return std::nullopt;
}

Cause Explainer::describe(const Range &R, const Move &M) {
  Cuts::Handover H = R.Points.after(M.From);
  if (M.To != M.From + 1)
    return {Cause::Stretch,
            fromOldToNew(M.Change),
            "",
            {H.Pass->Name, R.Points.after(M.To - 1).Pass->Name}};
  Cause C{
      Cause::OnePass, fromOldToNew(M.Change), H.Pass->Name, {}, H.Functions};
  C.At[L.First] = H.InFirst;
  C.At[L.Second] = H.InSecond;
  C.Input.fill(stateAt(R, M.From));
  // Both start afresh, so that neither has an advantage from what it has
  // cached.
  PerSide<std::string> Outputs;
  for (Side S : {OldSide, NewSide})
    Outputs[S] = L.run(S, C.Input[S], H.alone(C.At[S])).Kept;
  if (Outputs[OldSide].empty() || Outputs[NewSide].empty()) {
    HadFailure = true;
    return {Cause::Stretch, C.Change, "", {C.Pass, C.Pass}};
  }
  addEvidence(C, Outputs, Result.Asked,
              H.Pass->RunsOn <= PassList::SCC ? ArrayRef<std::string>()
                                              : H.Functions);
  return C.Shown.empty() ? Cause{Cause::Unconfirmed, C.Change, "", {C.Pass}}
                         : C;
}

void Explainer::search(const Range &R, int64_t AtBegin, int64_t AtEnd) {
  // Most causes are passes on the function itself, on what it has inlined, or
  // on the module.
  auto IsLikely = [&](size_t Cut) {
    ArrayRef<std::string> On = R.Points.after(Cut).Functions;
    return On.empty() || any_of(On, [&](StringRef Name) {
             return Result.Asked.nearnessOf(Name) != 0;
           });
  };
  std::vector<double> Weights;
  for (size_t Cut : seq(R.Begin, R.End))
    Weights.push_back(IsLikely(Cut));
  // Together, the unlikely cuts get about a fifth of the weight.
  double Likely = count(Weights, 1.0);
  for (double &Weight : Weights)
    Weight += (Likely + 1) / Weights.size() / 4;

  std::vector<Move> Moves =
      bisect(Weights, AtBegin, AtEnd, L.Threads,
             [&](size_t I) { return valueAt(R, R.Begin + I); });
  std::vector<Cause> Found(Moves.size());
  runInParallel(Moves.size(), L.Threads, [&](size_t I, unsigned) {
    Found[I] = describe(
        R, {R.Begin + Moves[I].From, R.Begin + Moves[I].To, Moves[I].Change});
  });
  // Where the first compiler returns to a recursive SCC, the second inlines
  // there once more than it would. The measure moves, and moves back at the
  // inliner.
  for (size_t I = 1; I < Found.size(); ++I)
    if (Cause &C = Found[I]; Found[I - 1].Kind == Cause::Unconfirmed &&
                             C.Change == -Found[I - 1].Change &&
                             C.Pass == "inline")
      C = {Cause::Unconfirmed, C.Change, "", {C.Pass}};
  llvm::move(Found, std::back_inserter(Result.Causes));
}

/// Accounts for what the second compiler's result differs by, given the first
/// one's IR at the boundary.
Error Explainer::searchEarly() {
  int64_t AtEnd = Result.Asked.in(Surveys[L.Second].Result);
  if (AtEnd == Ends[L.Second])
    return Error::success();
  Range R{Early, 0, Boundary, Real[L.First].Kept, /*IsEarly=*/true};
  std::optional<int64_t> AtBegin = Boundary ? valueAt(R, 0) : AtEnd;
  if (!AtBegin)
    return makeError(L.Compilers[L.Second].Label +
                     " failed on the front end's IR from " +
                     L.Compilers[L.First].Label +
                     ", so the passes before the inliner could not be tested");
  if (int64_t Change = *AtBegin - Ends[L.Second]) {
    Cause &C = Result.Causes.emplace_back(Cause{Cause::FrontEnd,
                                                fromOldToNew(Change),
                                                "front end",
                                                {},
                                                {Result.Asked.Symbol}});
    C.Input = {Real[OldSide].Kept, Real[NewSide].Kept};
    addEvidence(C, C.Input, Result.Asked, {});
  }
  if (Boundary)
    search(R, *AtBegin, AtEnd);
  return Error::success();
}

Error Explainer::searchLate() {
  Cuts Late(Surveys[L.First].Passes, Surveys[L.Second].Passes);
  for (Side S : {OldSide, NewSide})
    Result.Passes[S].Passes.insert(Surveys[S].Passes.Passes.begin(),
                                   Surveys[S].Passes.Passes.end());
  Range R{Late, Boundary ? Late.firstInSCCWalk() : 0, Late.last(),
          Surveys[L.First].Kept, /*IsEarly=*/false};
  // The last cut is an experiment like any other, and must give the real
  // result.
  if (valueAt(R, R.End) != Ends[L.First])
    return makeError(
        L.Compilers[L.Second].Label + " does not leave the finished IR of " +
        L.Compilers[L.First].Label +
        " as it is, so its passes could not be tested; a pass that cannot be "
        "skipped does that, so try without any -fsanitize");
  search(R, Result.Asked.in(Surveys[L.Second].Result), Ends[L.First]);
  return Error::success();
}

/// A splice loses what the pass manager knew, such as which calls it has
/// inlined in a recursive SCC. The moves that this makes often undo one
/// another.
static void mergeUnconfirmed(std::vector<Cause> &Causes) {
  Cause Rest{Cause::Unconfirmed, 0};
  erase_if(Causes, [&](const Cause &C) {
    if (C.Kind != Cause::Unconfirmed)
      return false;
    Rest.Change += C.Change;
    if (!is_contained(Rest.Suspects, C.Suspects.front()))
      Rest.Suspects.push_back(C.Suspects.front());
    return true;
  });
  if (Rest.Change)
    Causes.push_back(std::move(Rest));
}

Explanation Explainer::run() {
  auto Passed = [&](Error E) {
    if (!E)
      return true;
    Result.Gaps.push_back(toString(std::move(E)));
    return false;
  };
  if (!Passed(choosePart()))
    return std::move(Result);
  Passed(searchEarly());
  Passed(searchLate());
  mergeUnconfirmed(Result.Causes);
  if (any_of(Result.Causes, [](auto &C) { return C.Kind == Cause::Stretch; }))
    Result.Gaps.emplace_back(
        HadFailure ? "a compiler failed on the spliced IR, so not every cause "
                     "is narrowed down to one pass"
                   : "so many passes move the measure that only the largest "
                     "moves were narrowed down");
  bool Grew = Result.Values[NewSide] > Result.Values[OldSide];
  llvm::stable_sort(Result.Causes, [&](const Cause &A, const Cause &B) {
    return std::pair(std::abs(A.Change), (A.Change > 0) == Grew) >
           std::pair(std::abs(B.Change), (B.Change > 0) == Grew);
  });
  return std::move(Result);
}

Explanation explain(Lab &L, const PerSide<Trial> &Real, const Question &Asked) {
  return Explainer(L, Real, Asked).run();
}

} // namespace irsummary

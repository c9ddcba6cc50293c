//===- Explanation.cpp - Finding the causes by experiment -----------------===//

#include "Explain/Explanation.h"
#include "Compare/Diff.h"
#include "Explain/Bisection.h"
#include "Explain/Cuts.h"
#include "Report/HunkView.h"
#include "Support/Text.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include <mutex>

using namespace llvm;

namespace irsummary {

namespace {

class Explainer {
public:
  Explainer(Lab &L, const PerSide<Trial> &Real, const Question &Asked)
      : L(L), Real(Real), Result{Asked,
                                 {Asked.in(Real[OldSide].Result),
                                  Asked.in(Real[NewSide].Result)}} {}
  Explanation run();

private:
  Error tryPart(std::optional<Slice> Part);
  Error choosePart();
  Expected<int64_t> valueOf(Side S, const Trial &T) const;
  std::string stateAt(size_t Cut);
  std::optional<int64_t> valueAt(size_t Cut);
  Cause describe(const Move &M);
  void addEvidence(Cause &C, PerSide<StringRef> Outputs, bool IsOfModule) const;
  /// Turns a change from the second compiler's value to the first's into one
  /// from the old side's to the new side's.
  int64_t fromOldToNew(int64_t Change) const {
    return L.First == NewSide ? Change : -Change;
  }

  Lab &L;
  const PerSide<Trial> &Real;
  Explanation Result;

  /// The part of each front end's module that the experiments work on.
  PerSide<std::string> Starts;
  /// What the second compiler makes of the first one's front end.
  int64_t AtFirstCut = 0;
  std::optional<Cuts> Points;

  std::mutex Lock;
  std::map<size_t, std::string> States; ///< The first compiler's, by cut.
  bool HadFailure = false;
};

} // namespace

Expected<int64_t> Explainer::valueOf(Side S, const Trial &T) const {
  if (!T.Failure.empty())
    return makeError(L.Compilers[S].Label + " could not run on IR from " +
                     L.Compilers[L.First].Label + " (" + T.Failure + ")");
  return Result.Asked.in(T.Result);
}

/// Runs each whole pipeline on \p Part of the module. Fails unless that gives
/// the two real results.
Error Explainer::tryPart(std::optional<Slice> Part) {
  Experiment Survey{std::move(Part)};
  Survey.ListsPasses = true;
  Survey.Keep = Experiment::Start;
  PerSide<Trial> Runs;
  L.forBoth([&](Side S) {
    Runs[S] = L.run(S, Real[L.First].Kept, Survey, /*WithResult=*/true);
  });
  PerSide<int64_t> Values = {};
  for (Side S : {L.First, L.Second}) {
    if (Error E = valueOf(S, Runs[S]).moveInto(Values[S]))
      return E;
    Result.Passes[S] = std::move(Runs[S].Passes);
  }
  AtFirstCut = Values[L.Second];
  Starts[L.First] = std::move(Runs[L.First].Kept);

  // If the first cut is not the real result, the front end must account for
  // that.
  if (Values[L.First] == Result.Values[L.First] &&
      AtFirstCut != Result.Values[L.Second]) {
    Trial Own =
        L.run(L.Second, Real[L.Second].Kept, Survey, /*WithResult=*/true);
    if (Error E = valueOf(L.Second, Own).moveInto(Values[L.Second]))
      return E;
    Starts[L.Second] = std::move(Own.Kept);
  }
  for (Side S : {L.First, L.Second})
    if (Values[S] != Result.Values[S])
      return makeError(
          L.Compilers[S].Label + " gives " + Twine(Result.Values[S]) +
          " in a real compile, but " + Twine(Values[S]) +
          " when its pipeline starts from saved IR, so experiments "
          "would say nothing about the real compile");
  return Error::success();
}

/// Takes the smallest part that behaves as the whole module does.
Error Explainer::choosePart() {
  constexpr size_t SmallModule = 20000; // Bytes of bitcode.
  std::vector<std::string> Roots = {Result.Asked.Symbol,
                                    Result.Asked.OldSymbol};
  if (Real[L.First].Kept.size() > SmallModule)
    for (auto [Depth, WithCallers] : {std::pair(1U, false),
                                      {2, false},
                                      {2, true},
                                      {4, false},
                                      {4, true},
                                      {8, true}})
      if (!errorToBool(tryPart(Slice{Roots, Depth, WithCallers})))
        return Error::success();
  return tryPart(std::nullopt);
}

/// The module as the first compiler hands it over; empty if it crashed.
std::string Explainer::stateAt(size_t Cut) {
  if (std::lock_guard<std::mutex> Guard(Lock); States.count(Cut))
    return States[Cut];
  std::string State =
      Cut ? L.run(L.First, Starts[L.First], Points->firstPart(Cut)).Kept
          : Starts[L.First];
  std::lock_guard<std::mutex> Guard(Lock);
  return States[Cut] = std::move(State);
}

std::optional<int64_t> Explainer::valueAt(size_t Cut) {
  if (std::string State = stateAt(Cut); !State.empty())
    if (Trial T = L.run(L.Second, State, Points->secondPart(Cut),
                        /*WithResult=*/true);
        T.Failure.empty())
      return Result.Asked.in(T.Result);
  std::lock_guard<std::mutex> Guard(Lock);
  HadFailure = true;
  return std::nullopt;
}

void Explainer::addEvidence(Cause &C, PerSide<StringRef> Outputs,
                            bool IsOfModule) const {
  for (Side S : {OldSide, NewSide})
    C.Output[S] =
        readModule(Outputs[S], IsOfModule ? std::vector<std::string>() : C.On);
  Diff D(C.Output[OldSide], C.Output[NewSide], Measure(),
         /*WithInlineOnly=*/true);
  // The function in question comes first, unless it differs only in hints.
  llvm::stable_sort(D.Changes, [&](const Change &A, const Change &B) {
    auto Rank = [&](const Change &X) {
      return std::pair(X.Differs > Difference::Hints,
                       X.latest()->Name == Result.Asked.Symbol);
    };
    return Rank(A) > Rank(B);
  });
  constexpr size_t MostFunctions = 3;
  for (Change &One : D.Changes)
    if (C.Shown.size() != MostFunctions && findHunks(One, /*Whole=*/true) &&
        !One.Hunks.empty())
      C.Shown.push_back(
          {One.latest()->Name, One.Differs, std::move(One.Hunks)});
}

Cause Explainer::describe(const Move &M) {
  Cuts::Handover H = Points->after(M.From);
  Cause C{M.To == M.From + 1 ? Cause::OnePass : Cause::Stretch,
          fromOldToNew(M.Change), H.Pass->Name,
          Points->after(M.To - 1).Pass->Name, H.Functions};
  if (C.Kind == Cause::Stretch)
    return C;
  C.At[L.First] = H.InFirst;
  C.At[L.Second] = H.InSecond;
  C.Input.fill(stateAt(M.From));
  PerSide<std::string> Outputs;
  Outputs[L.First] = stateAt(M.To);
  Outputs[L.Second] =
      L.run(L.Second, C.Input.front(), Points->secondPass(M.From)).Kept;
  if (!Outputs[OldSide].empty() && !Outputs[NewSide].empty())
    addEvidence(C, {Outputs[OldSide], Outputs[NewSide]},
                /*IsOfModule=*/H.Pass->RunsOn <= PassList::SCC);
  return C;
}

Explanation Explainer::run() {
  if (Error E = choosePart()) {
    Result.Gaps.push_back(toString(std::move(E)));
    return std::move(Result);
  }
  if (int64_t Change = AtFirstCut - Result.Values[L.Second]) {
    Cause &C = Result.Causes.emplace_back(
        Cause{Cause::FrontEnd, fromOldToNew(Change), "front end"});
    C.On = {Result.Asked.Symbol};
    C.Input = Starts;
    addEvidence(C, {Starts[OldSide], Starts[NewSide]}, /*IsOfModule=*/true);
  }

  Points.emplace(Result.Passes[L.First], Result.Passes[L.Second]);
  // About half of all causes are passes on the function itself.
  std::vector<double> Weights(Points->last(), 1);
  auto IsOwn = [&](size_t Cut) {
    return is_contained(Points->after(Cut).Functions, Result.Asked.Symbol);
  };
  size_t Own = count_if(seq<size_t>(0, Weights.size()), IsOwn);
  for (size_t Cut = 0; Cut != Weights.size(); ++Cut)
    Weights[Cut] += IsOwn(Cut) ? double(Weights.size()) / Own : 0;

  // The last cut is an experiment like any other, and must give the real
  // result.
  std::optional<int64_t> AtLastCut = valueAt(Points->last());
  if (AtLastCut != Result.Values[L.First]) {
    Result.Gaps.push_back(
        L.Compilers[L.Second].Label + " does not leave the finished IR of " +
        L.Compilers[L.First].Label + " as it is, so no pass could be tested");
    return std::move(Result);
  }
  std::vector<Move> Moves = bisect(Weights, AtFirstCut, *AtLastCut, L.Threads,
                                   [&](size_t Cut) { return valueAt(Cut); });
  size_t Known = Result.Causes.size();
  Result.Causes.resize(Known + Moves.size());
  runInParallel(Moves.size(), L.Threads, [&](size_t I, unsigned) {
    Result.Causes[Known + I] = describe(Moves[I]);
  });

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

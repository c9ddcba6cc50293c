//===- TraceDigest.cpp - Steps rolled up by pass --------------------------===//

#include "Compare/TraceDigest.h"

using namespace llvm;

namespace irsummary {

PassEffect &PassEffect::operator+=(const PassEffect &Other) {
  Runs += Other.Runs;
  Steps += Other.Steps;
  Growth += Other.Growth;
  Shrinkage += Other.Shrinkage;
  for (size_t I = 0; I != std::size(Net); ++I)
    Net[I] += Other.Net[I];
  return *this;
}

TraceDigest::TraceDigest(const Options &Opts)
    : By(Opts.Sort), KeepAll(!Opts.Functions.empty()),
      MostSteps(std::min<size_t>(Opts.rowLimit(), 10)) {}

void TraceDigest::add(const Step &S, const Origin &From) {
  if (S.InlineOnly && !KeepAll)
    return;
  int64_t Delta = S.delta(By);
  PassEffect &Effect = Passes[S.Pass];
  // A rename is two steps in a row, which move code and count as one.
  if (!S.OtherName.empty() && !S.After) {
    Moved = Delta;
  } else {
    int64_t Change = Delta + std::exchange(Moved, 0);
    ++Effect.Steps;
    (Change > 0 ? Effect.Growth : Effect.Shrinkage) += std::abs(Change);
  }
  for (size_t I = 0; I != std::size(AllMetrics); ++I)
    Effect.Net[I] += S.delta(AllMetrics[I].Field);

  if (KeepAll)
    All.push_back({S, From.displayName()});
  auto Place = partition_point(Largest, [&](const Step &Other) {
    return std::abs(Other.delta(By)) >= std::abs(Delta);
  });
  if (Delta == 0 || !S.OtherName.empty() ||
      size_t(Place - Largest.begin()) == MostSteps)
    return;
  Largest.insert(Place, {S, From.displayName()});
  if (Largest.size() > MostSteps)
    Largest.pop_back();
}

void TraceDigest::add(const PipelineTotals &Totals) {
  for (const auto &[Pass, Runs] : Totals.Runs)
    Passes[Pass].Runs += Runs;
}

void TraceDigest::add(const ModuleTrace &Trace) {
  for (const Step &S : Trace.Steps)
    add(S, Trace);
  if (Trace.Totals)
    add(*Trace.Totals);
}

std::vector<PassEffect> TraceDigest::rankedPasses() const {
  std::vector<PassEffect> Result;
  for (const auto &[Pass, Effect] : Passes)
    if (Effect.Steps) {
      Result.push_back(Effect);
      Result.back().Pass = Pass;
    }
  llvm::stable_sort(Result, [](const PassEffect &A, const PassEffect &B) {
    return A.Growth + A.Shrinkage > B.Growth + B.Shrinkage;
  });
  return Result;
}

std::pair<PassEffect, unsigned> TraceDigest::idlePasses() const {
  std::pair<PassEffect, unsigned> Result;
  for (const auto &[Pass, Effect] : Passes)
    if (!Effect.Steps) {
      Result.first += Effect;
      ++Result.second;
    }
  return Result;
}

} // namespace irsummary

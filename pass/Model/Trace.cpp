//===- Trace.cpp - The steps of a module, whole or added up by pass -------===//

#include "Model/Trace.h"

using namespace llvm;

namespace irsummary {

PassEffect &PassEffect::operator+=(const PassEffect &Other) {
  Runs += Other.Runs;
  Schema = std::min(Schema, Other.Schema);
  Steps += Other.Steps;
  Growth += Other.Growth;
  Shrinkage += Other.Shrinkage;
  for (size_t I = 0; I != std::size(Net); ++I)
    Net[I] += Other.Net[I];
  return *this;
}

TraceDigest::TraceDigest(const Measure &By, ArrayRef<ModuleTrace> Traces)
    : By(By) {
  for (const ModuleTrace &Trace : Traces) {
    if (Trace.Digest)
      add(*Trace.Digest, Trace);
    for (const Step &S : Trace.Steps)
      add(S, Trace);
    if (Trace.Totals)
      add(*Trace.Totals);
  }
}

void TraceDigest::add(const Step &S, const Origin &From) {
  if (S.InlineOnly)
    return;
  int64_t Delta = S.delta(By);
  PassEffect &Effect = Passes[S.Pass];
  Effect.Schema = std::min(Effect.Schema, From.Schema);
  auto Count = [&](int64_t Change, int Times) {
    Effect.Steps += Times;
    (Change > 0 ? Effect.Growth : Effect.Shrinkage) += Times * std::abs(Change);
  };
  // A rename is two steps in a row, which move code and count as one. But a
  // filter may let only one of them through.
  bool EndsRename = Renamed && S.After && S.OtherName == Renamed->Name &&
                    S.Pass == Renamed->Pass;
  if (EndsRename)
    Count(Renamed->delta(By), -1);
  Count(EndsRename ? Delta + Renamed->delta(By) : Delta, 1);
  Renamed.reset();
  if (!S.OtherName.empty() && !S.After)
    Renamed = S;
  for (size_t I = 0; I != std::size(AllMetrics); ++I)
    Effect.Net[I] += S.delta(AllMetrics[I].Field);

  keepIfLarge(S, From);
}

void TraceDigest::add(const TraceDigest &Earlier, const Origin &From) {
  for (const auto &[Pass, Effect] : Earlier.Passes)
    Passes[Pass] += Effect;
  for (const Step &S : Earlier.Largest)
    keepIfLarge(S, From);
  Renamed = Earlier.Renamed;
}

void TraceDigest::keepIfLarge(const Step &S, const Origin &From) {
  constexpr size_t MostSteps = 10;
  int64_t Delta = S.delta(By);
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

std::vector<PassEffect> TraceDigest::rankedPasses() const {
  std::vector<PassEffect> Result;
  for (const auto &[Pass, Effect] : Passes)
    if (Effect.Steps) {
      Result.push_back(Effect);
      Result.back().Pass = Pass;
    }
  llvm::stable_sort(Result, [](const PassEffect &A, const PassEffect &B) {
    return std::pair(A.Growth + A.Shrinkage, A.Steps) >
           std::pair(B.Growth + B.Shrinkage, B.Steps);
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

TimeDigest::TimeDigest(ArrayRef<ModuleTrace> Traces) {
  std::map<StringRef, PassTime> ByPass;
  for (const ModuleTrace &Trace : Traces)
    for (const PassTime &T : Trace.Totals
                                 ? ArrayRef<PassTime>(Trace.Totals->Times)
                                 : ArrayRef<PassTime>()) {
      if (!T.Name.empty()) {
        Pairs.push_back({T, Trace.displayName()});
        continue;
      }
      PassTime &Sum = ByPass[T.Pass];
      Sum = {T.Pass, "", Sum.Nanoseconds + T.Nanoseconds, Sum.Runs + T.Runs};
    }
  append_range(Passes, make_second_range(ByPass));
  auto IsSlower = [](const PassTime &A, const PassTime &B) {
    return A.Nanoseconds > B.Nanoseconds;
  };
  llvm::stable_sort(Passes, IsSlower);
  llvm::stable_sort(Pairs, IsSlower);
}

} // namespace irsummary

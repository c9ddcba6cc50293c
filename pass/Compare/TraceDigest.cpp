//===- TraceDigest.cpp - Steps grouped by pass or by function -------------===//

#include "Compare/TraceDigest.h"
#include "llvm/ADT/StringMap.h"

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
    for (const Step &S : Trace.Steps)
      add(S, Trace);
    if (Trace.Totals)
      add(*Trace.Totals);
  }
}

void TraceDigest::add(const Step &S, const Origin &From) {
  constexpr size_t MostSteps = 10;
  if (S.InlineOnly)
    return;
  int64_t Delta = S.delta(By);
  PassEffect &Effect = Passes[S.Pass];
  Effect.Schema = std::min(Effect.Schema, From.Schema);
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

std::vector<ArrayRef<const Step *>> Life::stretches() const {
  // Steps may have been left out, so a stretch must lie within one chain of
  // steps that each start where the last one ended.
  std::vector<unsigned> Chains;
  auto KeyOf = [&](size_t I, Fingerprint Print) {
    return std::tuple(Chains[I], Print.Code, Print.Hints);
  };
  std::map<std::tuple<unsigned, uint64_t, uint64_t>, size_t> LastToReach;
  for (size_t I = 0; I != Steps.size(); ++I) {
    bool Follows = I && Steps[I]->PrintBefore.isKnown() &&
                   Steps[I]->PrintBefore == Steps[I - 1]->PrintAfter;
    Chains.push_back(Follows ? Chains.back() : I);
    if (Steps[I]->PrintAfter.isKnown())
      LastToReach[KeyOf(I, Steps[I]->PrintAfter)] = I;
  }

  std::vector<ArrayRef<const Step *>> Result;
  for (size_t First = 0; First != Steps.size(); First += Result.back().size()) {
    auto Back = LastToReach.find(KeyOf(First, Steps[First]->PrintBefore));
    size_t Last =
        Back == LastToReach.end() ? First : std::max(First, Back->second);
    Result.emplace_back(&Steps[First], Last - First + 1);
  }
  return Result;
}

std::vector<Life> livesIn(const ModuleTrace &Trace) {
  std::vector<Life> Lives;
  StringMap<size_t> Places;
  for (const Step &S : Trace.Steps) {
    auto [Place, IsNew] = Places.try_emplace(S.Name, Lives.size());
    if (IsNew)
      Lives.push_back({&Trace, {}});
    Lives[Place->second].Steps.push_back(&S);
  }
  if (Trace.Totals)
    for (const Decline &D : Trace.Totals->Declines)
      if (auto Place = Places.find(D.Name); Place != Places.end())
        Lives[Place->second].Declines.push_back(&D);
  return Lives;
}

} // namespace irsummary

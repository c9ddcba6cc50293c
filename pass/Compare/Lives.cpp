//===- Lives.cpp - A trace by function, and by time -----------------------===//

#include "Compare/Lives.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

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

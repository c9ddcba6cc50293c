//===- Lives.cpp - A trace, function by function --------------------------===//

#include "Compare/Lives.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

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

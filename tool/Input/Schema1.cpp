//===- Schema1.cpp - Comparing with records of schema 1 -------------------===//

#include "Input/Schema1.h"
#include "Input/Contents.h"

using namespace llvm;

namespace irsummary {

bool hasSchema1(ArrayRef<ModuleSummary> Modules) {
  return any_of(Modules, [](const Origin &From) { return From.Schema == 1; });
}

static void convert(Summary &S) {
  S.Schema = 1;
  S.Print = {};
  for (const MetricInfo &Info : AllMetrics)
    if (!Info.isKnownIn(S))
      S.*Info.Field = 0;
  std::shared_ptr<const Schema1Counts> Old = std::move(S.InSchema1);
  if (!Old)
    return;
  S.VectorLoops = Old->VectorLoops;
  S.ScalarLoops = Old->ScalarLoops;
  S.Divisions = Old->Divisions;
  S.IndirectCalls = Old->IndirectCalls;
  erase_if(S.Callees,
           [&](auto &Name) { return is_contained(Old->IFuncs, Name); });
  S.CalleeHash = hashCallees(S.Callees);
}

void convertToSchema1(std::vector<ModuleSummary> &Modules) {
  for (ModuleSummary &M : Modules) {
    if (std::exchange(M.Schema, 1) == 1)
      continue;
    for (PackedSummary &F : M.Functions)
      sharedPool().edit(F, convert);
  }
}

} // namespace irsummary

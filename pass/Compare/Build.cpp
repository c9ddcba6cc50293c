//===- Build.cpp - The functions of one build, each once ------------------===//

#include "Compare/Build.h"
#include "Support/Symbols.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

/// Orders the copies of a function by content, so that which one is kept does
/// not depend on the order of the files.
static bool isSmaller(PackedSummary One, PackedSummary Other) {
  if (One.sharesBytesWith(Other))
    return false;
  FunctionState A = One.state(), B = Other.state();
  for (const MetricInfo &Info : AllMetrics)
    if (A.*Info.Field != B.*Info.Field)
      return A.*Info.Field < B.*Info.Field;
  // Ties are broken by whatever else was read.
  return std::pair(hashState(A, Difference::Counts), hashState(A)) <
         std::pair(hashState(B, Difference::Counts), hashState(B));
}

Build::Build(ArrayRef<ModuleSummary> Modules, bool WithInlineOnly) {
  size_t Count = 0;
  for (const ModuleSummary &M : Modules)
    Count += M.Functions.size();
  Functions.reserve(Count);

  DenseMap<CachedHashStringRef, size_t> Kept;
  for (const ModuleSummary &M : Modules)
    for (PackedSummary S : M.Functions) {
      if (S.linkage() == Linkage::AvailableExternally && !WithInlineOnly)
        continue;
      FunctionRef F{S, &M};
      size_t Place = Functions.size();
      if (S.linkage() == Linkage::Mergeable)
        Place = Kept.try_emplace(CachedHashStringRef(S.name()), Place)
                    .first->second;
      if (Place == Functions.size()) {
        Functions.push_back(F);
        continue;
      }
      if (isSmaller(Functions[Place], S))
        std::swap(Functions[Place], F);
      Copies.push_back(F);
    }
}

std::string fullName(const Origin &From) {
  return From.Variant.empty() ? From.Module
                              : From.Module + " (" + From.Variant + ")";
}

} // namespace irsummary

//===- State.cpp - What decides whether a function has changed ------------===//

#include "Model/State.h"
#include "Support/Hash.h"
#include "Support/Symbols.h"
#include <numeric>

using namespace llvm;

namespace irsummary {

uint64_t symbolKey(StringRef Symbol) {
  return isPlainSymbol(Symbol) ? hashOf(Symbol)
                               : keyOfStableName(stableName(Symbol));
}

uint64_t keyOfStableName(StringRef Name) { return hashOf(withoutNumber(Name)); }

uint64_t hashCallees(ArrayRef<std::string> Symbols) {
  SmallVector<uint64_t, 16> Keys;
  for (const std::string &Symbol : Symbols)
    Keys.push_back(symbolKey(Symbol));
  // llvm::sort would call qsort.
  std::sort(Keys.begin(), Keys.end());
  return std::accumulate(Keys.begin(), std::unique(Keys.begin(), Keys.end()),
                         uint64_t(0));
}

Difference compare(const FunctionState &A, const FunctionState &B) {
  bool SameCounts = static_cast<const Metrics &>(A) == B &&
                    A.CalleeHash == B.CalleeHash && A.Opcodes == B.Opcodes;
  if (!SameCounts)
    return Difference::Counts;
  if (!A.Print.hasCodeOf(B.Print))
    return Difference::Code;
  return A.Print.Hints != B.Print.Hints ? Difference::Hints : Difference::None;
}

uint64_t hashState(const FunctionState &S, Difference Least) {
  Hash H;
  for (const MetricInfo &Info : AllMetrics)
    H.add(S.*Info.Field);
  for (const OpcodeCount &Op : S.Opcodes)
    H.add(Op.Name).add(Op.Count);
  H.add(S.CalleeHash);
  if (Least <= Difference::Code)
    H.add(S.Print.Code).add(S.Print.Ranks);
  if (Least <= Difference::Hints)
    H.add(S.Print.Hints);
  return H.value();
}

} // namespace irsummary

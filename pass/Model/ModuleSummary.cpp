//===- ModuleSummary.cpp - What is in a module ----------------------------===//

#include "Model/ModuleSummary.h"
#include "Support/Hash.h"

using namespace llvm;

namespace irsummary {

void ContentSum::add(StringRef Name, Linkage Link, const FunctionState &S) {
  // A baseline has only the functions that emit code.
  *this +=
      {1, S.Instructions, S.Print.Code,
       Link == Linkage::AvailableExternally ? 0 : hashOf(Name, hashState(S))};
}

void ContentSum::add(const Step &S) {
  *this += {1, 0, 0,
            hashOf(S.Name, S.Pass, S.Run, S.delta(Measure()), S.PrintAfter.Code,
                   S.PrintAfter.Hints)};
}

ContentSum &ContentSum::operator+=(const ContentSum &Other) {
  Count += Other.Count;
  Instructions += Other.Instructions;
  Code += Other.Code;
  Hash += Other.Hash;
  return *this;
}

} // namespace irsummary

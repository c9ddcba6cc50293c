//===- Change.cpp - A function before and after ---------------------------===//

#include "Model/Change.h"
#include "llvm/ADT/SmallSet.h"

using namespace llvm;

namespace irsummary {

/// The callees of \p F that have no counterpart among those of \p Other, each
/// once.
static std::vector<std::string> calledOnlyBy(FunctionRef F, FunctionRef Other) {
  SmallSet<uint64_t, 16> Seen;
  Other.forEachCallee(
      [&](StringRef Callee) { Seen.insert(symbolKey(Callee)); });
  std::vector<std::string> Symbols;
  F.forEachCallee([&](StringRef Callee) {
    if (Seen.insert(symbolKey(Callee)).second)
      Symbols.push_back(Callee.str());
  });
  return Symbols;
}

std::vector<std::string> Change::calleesGained() const {
  return CalleesDiffer ? calledOnlyBy(After, Before)
                       : std::vector<std::string>();
}

std::vector<std::string> Change::calleesLost() const {
  return CalleesDiffer ? calledOnlyBy(Before, After)
                       : std::vector<std::string>();
}

bool Change::lostVectorLoop() const {
  return State == Changed &&
         After.metrics().VectorLoops < Before.metrics().VectorLoops &&
         After->ScalarLoops > Before->ScalarLoops;
}

bool Change::doublesStack() const {
  int64_t Old = Before.metrics().StackBytes, New = After.metrics().StackBytes;
  return State == Changed && New - Old >= std::max<int64_t>(Old, 1024);
}

Totals totalsOf(ArrayRef<Change> Changes) {
  Totals Result;
  Counts OfBoth;
  for (const Change &C : Changes)
    if (C.Before.sharesBytesWith(C.After)) {
      OfBoth += C.after();
    } else {
      Result.Before += C.before();
      Result.After += C.after();
    }
  return Result += {OfBoth, OfBoth};
}

} // namespace irsummary

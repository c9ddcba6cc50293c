//===- ModuleSummary.h - What is in a module --------------------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_MODULESUMMARY_H
#define IRSUMMARY_MODEL_MODULESUMMARY_H

#include "Model/PackedSummary.h"
#include "Model/Step.h"

namespace irsummary {

/// What identifies the contents of a module, added up over its functions or its
/// steps. The order of those makes no difference.
struct ContentSum {
  uint64_t Count = 0, Instructions = 0, Code = 0, Hash = 0;

  void add(StringRef Name, Linkage Link, const FunctionState &S);
  void add(const Step &S);
  ContentSum &operator+=(const ContentSum &Other);
};

struct ModuleSummary : Origin {
  std::vector<PackedSummary> Functions;
  /// For an LTO link: the functions that it began with. Many end up inlined.
  std::vector<std::string> Linked = {};
  /// Stands for the functions that were not wanted.
  ContentSum Omitted = {};

  /// Null if it is not there. Takes linear time.
  PackedSummary find(StringRef Symbol) const {
    auto It = llvm::find_if(
        Functions, [&](PackedSummary F) { return F.name() == Symbol; });
    return It == Functions.end() ? PackedSummary() : *It;
  }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_MODULESUMMARY_H

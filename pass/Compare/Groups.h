//===- Groups.h - Functions ranked and rolled up ----------------*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_GROUPS_H
#define IRSUMMARY_COMPARE_GROUPS_H

#include "Compare/Build.h"
#include "Model/Options.h"

namespace irsummary {

/// The functions of \p B, largest first, ties by name.
std::vector<FunctionRef> rankFunctions(const Build &B, const Measure &By);

struct Group {
  std::string Name;
  unsigned Functions = 0;
  Counts Total;
};

/// Rolls \p B up by template, file or opcode. Largest first, ties by name.
std::vector<Group> groupFunctions(const Build &B, Grouping How,
                                  const Measure &By);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_GROUPS_H

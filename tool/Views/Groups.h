//===- Groups.h - Functions rolled up by template, file or opcode ---------===//

#ifndef IRSUMMARY_TOOL_VIEWS_GROUPS_H
#define IRSUMMARY_TOOL_VIEWS_GROUPS_H

#include "Report/FunctionTable.h"

namespace irsummary {

/// One value of --by.
struct Grouping {
  /// Counts \p Share of a function under the group called \p Name.
  using Adder = function_ref<void(StringRef Name, const Counts &Share)>;

  RowKind Kind;
  /// Calls its Adder once for each group that each function has a share in.
  void (*Distribute)(const Build &B, Adder Add);
};

ArrayRef<Grouping> allGroupings();

/// Rolls \p B up. Largest first, ties by name.
std::vector<Group> groupFunctions(const Build &B, const Grouping &How,
                                  const Measure &By);

/// The size table of the first \p Rows of \p Ranked, which are groups of \p B.
Table groupTable(StringRef Title, const Build &B, const Grouping &How,
                 const Measure &By, ArrayRef<Group> Ranked, size_t Rows);

void writeRecord(raw_ostream &OS, const Group &G, const Grouping &How);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_VIEWS_GROUPS_H

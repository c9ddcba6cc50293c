//===- Groups.h - Functions rolled up by template, file, line or opcode ---===//

#ifndef IRSUMMARY_TOOL_VIEWS_GROUPS_H
#define IRSUMMARY_TOOL_VIEWS_GROUPS_H

#include "Report/FunctionTable.h"
#include "Support/Options.h"

namespace irsummary {

/// The group of the instructions that have no source location.
inline constexpr llvm::StringLiteral NoLocation = "(no location)";

/// One value of --by.
struct Grouping {
  /// Counts \p Share of \p F under a group, which may be known by a file too.
  using Adder = function_ref<void(FunctionRef F, StringRef Name, StringRef File,
                                  const Counts &Share)>;
  RowKind Kind;
  /// Calls its Adder with each share of each function.
  void (*Distribute)(ArrayRef<FunctionRef> Functions, Adder Add);
  bool NeedsSource = false;
  bool NamesPaths = false;  ///< Whether a group's name starts with a path.
  bool ListsCrates = false; ///< See Group::Crates.

  /// Fails if its groups cannot be ranked by \p By.
  Error checkRanking(const Measure &By) const;
};

/// Adds --by. \p How stays null for a row per function.
void addGroupingOption(OptionTable &Table, const Grouping *&How);

/// Rolls \p Functions up. Largest first, ties by name.
std::vector<Group> groupFunctions(ArrayRef<FunctionRef> Functions,
                                  const Grouping &How, const Measure &By);

/// The size table of the first \p Rows of \p Ranked, which are groups of \p B.
Table groupTable(StringRef Title, const Build &B, const Grouping &How,
                 const Measure &By, ArrayRef<Group> Ranked, size_t Rows);

void writeRecord(raw_ostream &OS, const Group &G, const Grouping &How);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_VIEWS_GROUPS_H

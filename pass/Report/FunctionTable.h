//===- FunctionTable.h - Functions or groups by size, a row each ----------===//

#ifndef IRSUMMARY_REPORT_FUNCTIONTABLE_H
#define IRSUMMARY_REPORT_FUNCTIONTABLE_H

#include "Compare/Build.h"
#include "Report/Table.h"

namespace irsummary {

/// One row of a size table: a function, or several added up.
struct Group {
  std::string Name;
  unsigned Functions = 0;
  Counts Total;
  std::string Remark = {};
  std::string File = {}; ///< Where an inlined function was written.
  /// For a Rust generic: the crates that instantiate it, if there are several.
  std::vector<std::string> Crates = {};
};

/// What the rows of a size table are.
struct RowKind {
  StringRef Noun;
  /// The title of the column that counts a row's functions; empty for none.
  StringRef Members = {};
  /// False if a row holds only some of its functions' instructions. Then only
  /// instructions can be counted, and one function can be in many rows.
  bool HoldsWholeFunctions = true;
  bool HasFiles = false; ///< See Group::File.
};

/// The rows \p Shown, then \p Rest for the \p Others, then their total. The
/// rows hold all of \p B.
Table sizeTable(StringRef Title, const Build &B, const Measure &By,
                const RowKind &Kind, ArrayRef<Group> Shown, size_t Others,
                Group Rest);

/// The \p Most largest functions of \p B, largest first, ties by name.
std::vector<FunctionRef> rankFunctions(const Build &B, const Measure &By,
                                       size_t Most = SIZE_MAX);

/// The size table of the largest functions of \p B.
Table functionTable(StringRef Title, const Build &B, const Measure &By,
                    size_t Rows);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_FUNCTIONTABLE_H

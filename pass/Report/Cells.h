//===- Cells.h - The pieces that views make their tables from ---*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_CELLS_H
#define IRSUMMARY_REPORT_CELLS_H

#include "Model/Change.h"
#include "Report/Table.h"

namespace irsummary {

/// "3 -> 2", or "3" if they are equal.
std::string fromTo(int64_t Before, int64_t After);

/// "+34%"; empty if there is no change, or nothing before.
std::string percentChange(int64_t Before, int64_t After);

/// "load +96 mul +56": the \p Most largest of \p Changes.
std::string describeOpcodes(OpcodeCounts Changes, size_t Most);

/// What to say of a change that no count shows; empty for any other.
StringRef describeDepth(Difference D);

/// "now calls puts", or else "no longer calls printf"; names only the first.
std::string describeCallees(ArrayRef<std::string> Gained,
                            ArrayRef<std::string> Lost);

/// Adds a "now calls" or "no longer calls" line for each callee that differs.
void addCalleeLines(Table &T, const Change &C);

/// The metrics that get a column beside the one that ranks rows.
std::vector<Measure> companionsOf(const Measure &RankedBy,
                                  ArrayRef<StringRef> Keys);

inline Table::Subject subjectOf(FunctionRef F) {
  return {F->Name, F.From->displayName()};
}

/// For each of \p Symbols, what tells it from another that has the same
/// demangled name among \p Names, such as the "C2" of a constructor; or empty.
std::vector<std::string> tellSymbolsApart(ArrayRef<StringRef> Symbols,
                                          ArrayRef<std::string> Names);

/// The name to show for each of \p Functions and, where that does not tell it
/// from the rest, its file or the end of its symbol.
struct FunctionLabel {
  std::string Name, Remark;
};
std::vector<FunctionLabel> labelFunctions(ArrayRef<FunctionRef> Functions);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_CELLS_H

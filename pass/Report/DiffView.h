//===- DiffView.h - What changed most, and how ------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_DIFFVIEW_H
#define IRSUMMARY_REPORT_DIFFVIEW_H

#include "Compare/Diff.h"
#include "Report/Table.h"

namespace irsummary {

/// \p Title, and how many functions changed.
std::string diffHeadline(StringRef Title, const Diff &D);

/// Says why a function is in a table, where its numbers do not.
std::string remarkOn(const Change &C, const Measure &RankedBy);

/// The changes that matter more than their size says, such as a lost vector
/// loop. May have no rows.
Table calloutTable(const Diff &D, size_t Rows);

/// A row for each metric and opcode that differs.
Table countTable(const Change &C);

/// Adds a line for each callee, reason and loop that differs.
void addChangeLines(Table &T, const Change &C);

/// The ranked changes, the callouts and, \p InFull, each change's own table.
/// Otherwise any hunks are shown as patterns.
std::vector<Table> diffTables(StringRef Title, const Diff &D, size_t Rows,
                              bool InFull);

/// The changed functions of \p D: first those that calloutTable() has as bad
/// news, in its order, and then the rest by rank.
std::vector<const Change *> changesByUrgency(const Diff &D);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_DIFFVIEW_H

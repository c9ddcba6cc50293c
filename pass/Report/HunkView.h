//===- HunkView.h - The instructions that changed ---------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_HUNKVIEW_H
#define IRSUMMARY_REPORT_HUNKVIEW_H

#include "Compare/Diff.h"
#include "Compare/Lives.h"
#include "Report/Table.h"

namespace irsummary {

/// Fills in the hunks of \p C. A function that was added or removed gets its
/// whole listing, but only if \p Whole. Returns false if a listing is missing.
bool findHunks(Change &C, bool Whole);

/// Adds \p Hunks, which are of the function \p Symbol, to the code of \p T.
void addHunks(Table &T, StringRef Symbol, ArrayRef<Hunk> Hunks);

/// The hunks of the changed functions of \p D, grouped into patterns. Shows the
/// commonest \p Rows, each with its smallest example.
std::vector<Table> patternTables(const Diff &D, size_t Rows);

/// The same for the steps of \p Traces.
std::vector<Table> patternTables(ArrayRef<ModuleTrace> Traces, size_t Rows);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_HUNKVIEW_H

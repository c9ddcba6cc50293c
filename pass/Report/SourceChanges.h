//===- SourceChanges.h - What the optimiser decided differently -*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_SOURCECHANGES_H
#define IRSUMMARY_REPORT_SOURCECHANGES_H

#include "Compare/Diff.h"
#include "Report/Table.h"

namespace irsummary {

/// Adds a line for each loop and callee of \p C whose fate or reason differs.
void addReasonLines(Table &T, const Change &C);

/// For each loop in the source map of the new side of \p C, the old one that it
/// is; or null.
std::vector<const SourceMap::Loop *> pairLoops(const Change &C);

/// Whether locations show that \p Callee is inlined in \p S.
bool hasInlined(const Summary &S, StringRef Callee);

/// Adds to the callouts \p T the first \p Rows callees that are no longer
/// inlined.
void addOutOfLineRows(Table &T, const Diff &D, size_t Rows);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_SOURCECHANGES_H

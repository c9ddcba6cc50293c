//===- SourceChanges.h - What the optimiser decided differently -*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_SOURCECHANGES_H
#define IRSUMMARY_REPORT_SOURCECHANGES_H

#include "Compare/Diff.h"
#include "Report/Table.h"

namespace irsummary {

/// Adds a line for each loop and callee of \p C whose fate or reason differs.
void addReasonLines(Table &T, const Change &C);

/// Adds to the callouts \p T the first \p Rows callees that are no longer
/// inlined.
void addOutOfLineRows(Table &T, const Diff &D, size_t Rows);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_SOURCECHANGES_H

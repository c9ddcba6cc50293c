//===- CheckView.h - Which rules failed, and why ----------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_CHECKVIEW_H
#define IRSUMMARY_TOOL_CHECK_CHECKVIEW_H

#include "Check/Check.h"
#include "Report/Table.h"

namespace irsummary {

/// A table for each function that failed, and then the outcome.
std::vector<Table> verdictTables(const Verdict &V);

/// A row for each failure, for CSV.
Table failureData(const Verdict &V);

void writeRecord(raw_ostream &OS, const Failure &F);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_CHECKVIEW_H

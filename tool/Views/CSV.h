//===- CSV.h - Tables for a spreadsheet -------------------------*- C++ -*-===//
//
// Unlike the tables for people, these have every metric and no totals.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_VIEWS_CSV_H
#define IRSUMMARY_TOOL_VIEWS_CSV_H

#include "Model/Change.h"
#include "Model/Trace.h"
#include "Views/GroupDiff.h"

namespace irsummary {

/// Renders only the columns and rows of \p T.
void renderCSV(raw_ostream &OS, const Table &T);

Table functionData(ArrayRef<FunctionRef> Functions, const Measure &RankedBy);
Table groupData(ArrayRef<Group> Groups, const RowKind &Kind,
                const Measure &RankedBy);
Table groupChangeData(ArrayRef<GroupChange> Changes, const RowKind &Kind,
                      const Measure &RankedBy);
Table changeData(ArrayRef<Change> Changes);
Table passData(ArrayRef<PassEffect> Passes);
Table timeData(const TimeDigest &Times, size_t Rows);
Table stepData(ArrayRef<ModuleTrace> Traces, size_t Rows);

/// Adds the columns module, name and demangled.
void addIdentityColumns(Table &T);
void addIdentity(Table::Row &R, const Origin &From, StringRef Symbol);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_VIEWS_CSV_H

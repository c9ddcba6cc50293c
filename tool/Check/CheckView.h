//===- CheckView.h - A verdict as diagnostics and as data -------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_CHECKVIEW_H
#define IRSUMMARY_TOOL_CHECK_CHECKVIEW_H

#include "Check/Check.h"
#include "Report/Table.h"

namespace irsummary {

/// "check failed: 1 error; 674 functions compared, 2 new".
std::string describeVerdict(const Verdict &V);

inline StringRef levelOf(const Finding &F) {
  return F.IsError ? "error" : "warning";
}

/// The findings as a compiler would print them, and then the verdict.
void printDiagnostics(raw_ostream &OS, const Verdict &V, const Style &Look);

/// A row for each finding, for CSV.
Table failureData(const Verdict &V);

void writeRecord(raw_ostream &OS, const Finding &F);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_CHECKVIEW_H

//===- TraceView.h - What each pass did -------------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_TRACEVIEW_H
#define IRSUMMARY_REPORT_TRACEVIEW_H

#include "Compare/Lives.h"
#include "Report/Table.h"

namespace irsummary {

/// What else \p S did besides changing the size, as "loops 3 -> 2  load +96".
std::string describeStep(const Step &S);

/// The passes ranked, and then the largest steps if there are any.
std::vector<Table> passTables(StringRef Title, const TraceDigest &Digest,
                              size_t Rows);

/// The slowest passes, and the slowest pairs of pass and function.
std::vector<Table> timeTables(StringRef Title, const TimeDigest &Times,
                              size_t Rows);

/// A row for each step of one function. Steps that undo one another share one.
Table lifeTable(const Life &L, const Measure &By);

/// The life of each function of \p Traces under its name, and then the hunks of
/// each step that has a row of its own.
std::vector<Table> lifeTables(StringRef Title, ArrayRef<ModuleTrace> Traces,
                              const Measure &By);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_TRACEVIEW_H

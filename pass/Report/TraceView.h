//===- TraceView.h - What each pass did -------------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_TRACEVIEW_H
#define IRSUMMARY_REPORT_TRACEVIEW_H

#include "Compare/TraceDigest.h"
#include "Report/Table.h"

namespace irsummary {

/// What else \p S did besides changing the size, as "loops 3 -> 2  load +96".
std::string describeStep(const Step &S);

/// The passes ranked and the largest steps, or with function= the life of each
/// function. For people; \p Title says what was traced.
std::vector<Table> traceTables(StringRef Title, const TraceDigest &Digest,
                               const Options &Opts);

/// Writes \p Traces in any format but HTML.
void writeTrace(raw_ostream &OS, StringRef Title, ArrayRef<ModuleTrace> Traces,
                const Options &Opts, const Style &Look);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_TRACEVIEW_H

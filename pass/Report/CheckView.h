//===- CheckView.h - Which rules failed, and why ----------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_CHECKVIEW_H
#define IRSUMMARY_REPORT_CHECKVIEW_H

#include "Compare/Check.h"
#include "Report/Table.h"

namespace irsummary {

/// Writes every failure and the outcome, in any format but HTML.
void writeVerdict(raw_ostream &OS, const Verdict &V, Format As,
                  const Style &Look);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_CHECKVIEW_H

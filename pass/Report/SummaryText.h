//===- SummaryText.h - A function's summary as text -------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_SUMMARYTEXT_H
#define IRSUMMARY_REPORT_SUMMARYTEXT_H

#include "Model/Summary.h"

namespace irsummary {

/// Appends the whole summary. \p Body is null for a brief record.
void printSummary(TextBuffer &Out, const Summary &S, const Structure *Body);

/// Appends "depth 1, 2 blocks, 9 insts" and what else applies.
void printLoop(TextBuffer &Out, const Structure &Body,
               const Structure::Loop &L);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_SUMMARYTEXT_H

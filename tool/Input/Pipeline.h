//===- Pipeline.h - Runs passes with opt ------------------------*- C++ -*-===//
//
// With opt and our plugin, and not in this process: the results are then opt's
// own, and the tool starts without loading every pass and target.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_PIPELINE_H
#define IRSUMMARY_TOOL_INPUT_PIPELINE_H

#include "Input/Loader.h"

namespace irsummary {

/// Reads sources as the optimiser gets them, runs \p Passes on each module, and
/// keeps its summaries from before and after in Contents::Changes.
Reading diffReading(const Invocation &Call, StringRef Passes,
                    const Request &Wanted);

/// The same, but keeps each step in Contents::Traces.
Reading traceReading(const Invocation &Call, StringRef Passes);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_PIPELINE_H

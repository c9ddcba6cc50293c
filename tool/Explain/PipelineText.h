//===- PipelineText.h - A pass as -passes= spells it ------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_PIPELINETEXT_H
#define IRSUMMARY_TOOL_EXPLAIN_PIPELINETEXT_H

#include "Model/Experiment.h"

namespace irsummary {

/// A pipeline that runs only the pass at \p At of \p Passes, with the
/// parameters and the loop adaptor that it has in \p Pipeline, which may be
/// empty.
std::string spellPass(const PassList &Passes, const Slot &At,
                      StringRef Pipeline);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_PIPELINETEXT_H

//===- Evidence.h - How two passes differ on the same IR --------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_EVIDENCE_H
#define IRSUMMARY_TOOL_EXPLAIN_EVIDENCE_H

#include "Explain/Explanation.h"

namespace irsummary {

/// Fills in C.Output and C.Shown from \p Outputs, which are modules. Looks at
/// the functions \p Among, or at all if there are none.
void addEvidence(Cause &C, const PerSide<std::string> &Outputs,
                 const Question &Asked, ArrayRef<std::string> Among);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_EVIDENCE_H

//===- Causes.h - One finding for each cause, unless it is allowed --------===//

#ifndef IRSUMMARY_TOOL_CHECK_CAUSES_H
#define IRSUMMARY_TOOL_CHECK_CAUSES_H

#include "Check/Finding.h"
#include "Check/Rules.h"

namespace irsummary {

/// Merges the findings that share a cause, and drops those that the allow lines
/// of \p Rules accept. Such a line names the function of a finding, or its
/// cause. Returns how many were accepted; adds to \p Used the lines that did
/// so.
unsigned settleFindings(std::vector<Finding> &Findings,
                        ArrayRef<ScopedRule> Rules,
                        std::vector<const ScopedRule *> &Used);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_CAUSES_H

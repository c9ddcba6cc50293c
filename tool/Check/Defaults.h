//===- Defaults.h - The default rules ---------------------------*- C++ -*-===//
//
// loop-work, vector and stack find what is nearly always a slowdown. callee,
// division, loop-depth and growth find what most edits do on purpose, and so
// only warn unless the user has named the function.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_CHECK_DEFAULTS_H
#define IRSUMMARY_TOOL_CHECK_DEFAULTS_H

#include "Check/Callees.h"
#include "Check/Finding.h"

namespace irsummary {

/// What the default rules find in \p C, which has both sides. What follows from
/// another finding is a note of that one.
std::vector<Finding> applyDefaults(const Change &C, bool IsStrict,
                                   Callees &Bodies);

/// The same, but only the rules on loops. For code that has moved to another
/// function.
std::vector<Finding> applyLoopRules(const Change &C, Callees &Bodies);

/// Whether either side is from ThinLTO's compile stage, which has no vectors.
bool isUnvectorised(const Change &C);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_DEFAULTS_H

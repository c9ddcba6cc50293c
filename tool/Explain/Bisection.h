//===- Bisection.h - Finding the cuts at which a value moves ----*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_BISECTION_H
#define IRSUMMARY_TOOL_EXPLAIN_BISECTION_H

#include "Support/LLVM.h"
#include <optional>
#include <vector>

namespace irsummary {

/// The value differs by Change between two cuts. They are neighbours, unless
/// the search had to give up.
struct Move {
  size_t From, To;
  int64_t Change;
};

/// Splits the difference between \p AtStart and \p AtEnd into moves that add up
/// to it, in order. Moves that undo one another may go unseen.
///
/// \p Weights says how likely each step is to be one. \p ValueAt is called on
/// up to \p Jobs threads, and gives nothing for a cut that cannot be made.
std::vector<Move> bisect(ArrayRef<double> Weights, int64_t AtStart,
                         int64_t AtEnd, unsigned Jobs,
                         function_ref<std::optional<int64_t>(size_t)> ValueAt);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_BISECTION_H

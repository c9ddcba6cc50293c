//===- State.h - What decides whether a function has changed ----*- C++ -*-===//
//
// Diff, trace, check and the search for copies of a module all ask compare().
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_STATE_H
#define IRSUMMARY_MODEL_STATE_H

#include "Model/Metrics.h"

namespace irsummary {

struct FunctionState : Counts {
  /// Identifies the set of direct callees: the sum of their distinct keys.
  uint64_t CalleeHash = 0;
};

/// Equal for symbols that name the same function in two builds.
uint64_t symbolKey(StringRef Symbol);

/// The CalleeHash of a function that calls \p Symbols.
uint64_t hashCallees(ArrayRef<std::string> Symbols);

/// How deep the difference between two states goes.
enum class Difference { None, Counts };

Difference compare(const FunctionState &A, const FunctionState &B);

inline bool isSame(const FunctionState &A, const FunctionState &B) {
  return compare(A, B) == Difference::None;
}

/// Equal for states that compare as the same, so that they can be looked up.
uint64_t hashState(const FunctionState &S);

} // namespace irsummary

#endif // IRSUMMARY_MODEL_STATE_H

//===- LoopPairs.h - Which old loop a new one was ---------------*- C++ -*-===//
//
// A baseline has no lines, and the optimiser copies, splits and merges loops.
// So the loops that are just as they were are set aside first, and the rest are
// paired in order, by likeness. An edit that leaves a loop exactly as another
// one was can therefore go unseen.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_CHECK_LOOPPAIRS_H
#define IRSUMMARY_TOOL_CHECK_LOOPPAIRS_H

#include "Model/Change.h"

namespace irsummary {

struct LoopPairs {
  /// A new loop that is not just as it was. Remainders are left out.
  struct Entry {
    unsigned Index; ///< Into Workload::Loops.
    const LoopWork *New;
    const LoopWork *Old = nullptr; ///< Null if the loop is new.
    /// Whether it is one more copy of a loop, as unswitching makes, or a new
    /// loop within one. Old is then that loop.
    bool IsExtra = false;
  };
  std::vector<Entry> Changed;
  std::vector<const LoopWork *> Gone;

  /// Both sides of \p C must be there.
  explicit LoopPairs(const Change &C);
};

inline ArrayRef<LoopWork> loopsOf(FunctionRef F) {
  return F->Work ? ArrayRef<LoopWork>(F->Work->Loops) : ArrayRef<LoopWork>();
}

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_LOOPPAIRS_H

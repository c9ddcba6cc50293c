//===- LoopChanges.h - How the loops of a function got worse ----*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_LOOPCHANGES_H
#define IRSUMMARY_TOOL_CHECK_LOOPCHANGES_H

#include "Check/Callees.h"

namespace irsummary {

/// Something that a loop does now, and did not.
struct Gain {
  Cost Kind;
  std::string Callee; ///< For a check, what it calls, if that is known.
  std::vector<unsigned> Loops; ///< The new loops that it is in.
  /// Whether it costs too little, beside what the loop did, to be an error.
  bool IsMinor = false;
};

struct LoopChanges {
  std::vector<Gain> Gains;
  /// The new loops that were vector loops, or had wider vectors.
  std::vector<unsigned> Scalarised, Narrowed;
  unsigned OldLanes = 0; ///< Of the first loop in Narrowed.
};

/// Both sides of \p C must be there.
LoopChanges compareLoops(const Change &C, Callees &Bodies);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_LOOPCHANGES_H

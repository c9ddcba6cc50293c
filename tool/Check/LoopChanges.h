//===- LoopChanges.h - How the loops of a function got worse ----*- C++ -*-===//
//
// Loops cannot be paired one to one: a baseline has no lines, and the optimiser
// copies, splits and merges them. So the loops that are just as they were are
// set aside, and the rest are counted. A loop has gained something if more
// loops now have it and fewer lack it. A loop that is new, or one that has been
// copied, moves only one of those numbers.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_CHECK_LOOPCHANGES_H
#define IRSUMMARY_TOOL_CHECK_LOOPCHANGES_H

#include "Check/Callees.h"

namespace irsummary {

/// Something that a loop does now, and did not.
struct Gain {
  Cost Kind;
  std::string Callee; ///< For a check, what it calls, if that is known.
  std::vector<unsigned> Loops; ///< The new loops that it may be in.
  /// Whether it costs too little, beside what the loop did, to be an error.
  bool IsMinor = false;
};

struct LoopChanges {
  std::vector<Gain> Gains;
  /// The new loops that may be the ones that were vector loops, or wider.
  std::vector<unsigned> Scalarised, Narrowed;
  unsigned OldLanes = 0; ///< Of a loop that is in Narrowed.
};

/// Both sides of \p C must be there.
LoopChanges compareLoops(const Change &C, Callees &Bodies);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_LOOPCHANGES_H

//===- Patterns.h - The same change in many places --------------*- C++ -*-===//
//
// A compiler patch makes a few kinds of change, each many times over. Grouping
// the hunks of a whole corpus lets a reviewer read each kind once.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_COMPARE_HUNKS_PATTERNS_H
#define IRSUMMARY_COMPARE_HUNKS_PATTERNS_H

#include "Model/Hunk.h"
#include "Support/LLVM.h"
#include <vector>

namespace irsummary {

/// Changes whose '-' and '+' lines are equal but for names and constants, and
/// for whatever a line has both before and after.
struct Pattern {
  unsigned Count = 0;
  unsigned Functions = 0; ///< How many functions have it.

  /// The smallest example: a function, and which of its hunks. One change may
  /// have several, such as those that remove and add an instruction that moves.
  unsigned Function = 0;
  SmallVector<unsigned, 2> Hunks;
};

/// Groups the hunks of many functions. The commonest pattern comes first, then
/// the one in more functions, then the one that was met first.
std::vector<Pattern> findPatterns(ArrayRef<std::vector<Hunk>> Functions);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_HUNKS_PATTERNS_H

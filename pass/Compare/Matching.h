//===- Matching.h - The same function in two builds -------------*- C++ -*-===//
//
// Functions are paired in rounds, from the strongest evidence to the weakest.
// A round pairs only what its evidence singles out on both sides; what is left
// at the end counts as removed and added.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_COMPARE_MATCHING_H
#define IRSUMMARY_COMPARE_MATCHING_H

#include "Compare/Ancestry.h"

namespace irsummary {

/// One Change for each function of either build, with only its two sides set:
/// those of \p New in order, then the removed ones. Near-linear.
std::vector<Change> matchFunctions(Build Old, Build New, Alternatives &Others);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_MATCHING_H

//===- ListingDiff.h - The difference between two listings ------*- C++ -*-===//
//
// Align first, then name: lines are paired by structure, and only then are both
// sides given the same names. So renumbering is not a difference, and a changed
// instruction does not change its users.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_COMPARE_HUNKS_LISTINGDIFF_H
#define IRSUMMARY_COMPARE_HUNKS_LISTINGDIFF_H

#include "Model/Hunk.h"
#include "Model/Listing.h"
#include <array>

namespace irsummary {

/// Whether diffListings would find nothing. Takes one pass over the lines.
bool areEquivalent(const Listing &Old, const Listing &New);

/// The hunks that turn \p Old into \p New, in the order of the new listing.
/// Either may be empty. Takes near-linear time.
std::vector<Hunk> diffListings(const Listing &Old, const Listing &New);

struct BlockFate {
  unsigned Partner = NoIndex; ///< The same block on the other side, if any.
  bool IsChanged = false;
};

/// The fate of each block of \p Old, and of \p New. Both must have a body.
std::array<std::vector<BlockFate>, 2> compareBlocks(const Listing &Old,
                                                    const Listing &New);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_HUNKS_LISTINGDIFF_H

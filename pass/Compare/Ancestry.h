//===- Ancestry.h - Where one old function is not the answer ----*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_ANCESTRY_H
#define IRSUMMARY_COMPARE_ANCESTRY_H

#include "Compare/Build.h"
#include "llvm/ADT/DenseMap.h"

namespace irsummary {

/// A function of the new build, and the old ones that it may have come from.
struct Ancestry {
  FunctionRef After;
  SmallVector<FunctionRef, 1> Candidates;
};

/// Other possible pairings, by the After of a Change: one for each differing
/// copy of an inline function, or one if the match is in doubt.
using Alternatives =
    llvm::DenseMap<FunctionRef::Identity, std::vector<Ancestry>>;

void sortBySize(std::vector<FunctionRef> &Functions);

/// \p F with those of \p Candidates, which are sorted by size, that are nearest
/// to it. Taking only some keeps thousands of namesakes from being quadratic.
Ancestry nearest(FunctionRef F, ArrayRef<FunctionRef> Candidates);

/// The files of a build can compile one inline function differently. Where they
/// do, this pairs each copy with the one that its own file had, and makes the
/// copy that changed most deeply stand for the function. \p Old and \p New are
/// the Build::Copies of each side.
void pairCopies(llvm::MutableArrayRef<Change> Changes, Alternatives &Others,
                ArrayRef<FunctionRef> Old, ArrayRef<FunctionRef> New,
                const llvm::DenseMap<const Origin *, const Origin *> &OldFiles);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_ANCESTRY_H

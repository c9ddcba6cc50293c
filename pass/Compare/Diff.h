//===- Diff.h - Two builds compared -----------------------------*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_DIFF_H
#define IRSUMMARY_COMPARE_DIFF_H

#include "Compare/Ancestry.h"
#include "Compare/Build.h"
#include "Support/FunctionFilter.h"

namespace irsummary {

/// The change between two functions that matching did not pair.
Change changeBetween(FunctionRef Before, FunctionRef After);

/// Refers into the modules that it was made from.
struct Diff {
  /// Every function, changed or not. The largest change comes first, and a
  /// clone follows the function that it came from.
  std::vector<Change> Changes;
  Totals Total, OfUnchanged;
  Measure RankedBy;
  unsigned Uncompared = 0; ///< See dropUncompared().

  /// Tables leave out available_externally bodies. The records of a pipeline
  /// are made \p WithInlineOnly, so that they agree with its steps.
  Diff(ArrayRef<ModuleSummary> Old, ArrayRef<ModuleSummary> New,
       const Measure &RankedBy, bool WithInlineOnly = false);

  /// The latest symbol of each of Changes.
  std::vector<StringRef> symbols() const;

  /// Drops the functions that \p Patterns do not select, from the totals too.
  /// Returns the filter, which knows the patterns that matched nothing.
  FunctionFilter select(ArrayRef<std::string> Patterns);

  /// Call this if some input of a side could not be read. Drops the functions
  /// of the other side's modules that have no counterpart, because those may be
  /// there after all.
  void dropUncompared(bool OldHasGaps, bool NewHasGaps);

  /// The front of Changes, without the unchanged functions.
  ArrayRef<Change> changed() const;

  /// Usually none. See Alternatives.
  ArrayRef<Ancestry> alternativesTo(const Change &C) const;

private:
  void addUp();

  Alternatives Others;
};

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_DIFF_H

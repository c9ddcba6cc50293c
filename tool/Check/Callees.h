//===- Callees.h - What the functions that are called are like --*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_CALLEES_H
#define IRSUMMARY_TOOL_CHECK_CALLEES_H

#include "Compare/Diff.h"
#include "llvm/ADT/StringMap.h"
#include <set>

namespace irsummary {

/// Looks up callees in both builds of a diff, which must outlive it.
class Callees {
public:
  explicit Callees(const Diff &D) : D(D) {}

  /// The function that \p Symbol names in a caller from \p From. Null if the
  /// build has no body for it.
  const Change *findOld(StringRef Symbol, const Origin *From);
  const Change *findNew(StringRef Symbol, const Origin *From);

  /// Whether any function of the old build called \p Symbol.
  bool wasCalled(StringRef Symbol);

  /// Those of \p Gained, which \p C now calls, that are not one of \p Lost
  /// under another name or signature.
  std::vector<std::string> withoutRenamed(const Change &C,
                                          std::vector<std::string> Gained,
                                          ArrayRef<std::string> Lost);

  /// What \p Lost, old callees of \p C, did. If they have been inlined, that is
  /// now seen in their caller, though it is not new.
  struct Inheritance {
    std::set<uint64_t> Callees; ///< See symbolKey().
    Metrics Counts;
  };
  Inheritance inheritedFrom(const Change &C, ArrayRef<std::string> Lost);

  /// New functions that hold the code of an old one, which has been renamed or
  /// is no longer inlined. withoutRenamed() and the default rules add to this.
  std::vector<Ancestry> Successors;

private:
  const Diff &D;
  /// The hash of each function's name with its place in the diff, sorted.
  using Index = std::vector<std::pair<uint32_t, uint32_t>>;
  const Change *find(Index &Names, FunctionRef Change::*Side, StringRef Symbol,
                     const Origin *From);

  Index Old, New; ///< Most checks find nothing, and never fill these.
  /// The symbolKey() of all that the old build calls, sorted; once it is
  /// needed.
  std::optional<std::vector<uint64_t>> Called;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_CALLEES_H

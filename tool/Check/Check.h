//===- Check.h - A diff held against rules ----------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_CHECK_H
#define IRSUMMARY_TOOL_CHECK_CHECK_H

#include "Check/Rules.h"
#include "Compare/Diff.h"

namespace irsummary {

struct Failure {
  const Change *Function; ///< Null for the total.
  std::string Rule;
  Measure What;
  std::optional<int64_t> Old; ///< Empty for a new function.
  int64_t New;
};

struct Verdict {
  std::vector<Failure> Failures; ///< In the order of the diff.
  unsigned Checked = 0;          ///< Functions that some rule applied to.
  /// Why rules could not be applied. A check with any of these is no pass.
  std::vector<std::string> Errors;
  std::vector<std::string> Notes;
};

/// \p Rules must all have a pattern. The result refers into \p D.
Verdict check(const Diff &D, ArrayRef<ScopedRule> Rules);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_CHECK_H

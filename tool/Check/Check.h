//===- Check.h - A diff held against rules ----------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_CHECK_H
#define IRSUMMARY_TOOL_CHECK_CHECK_H

#include "Check/Completeness.h"
#include "Check/Finding.h"
#include "Check/Rules.h"

namespace irsummary {

struct Verdict {
  std::vector<Finding> Findings; ///< Errors first, and then by place.
  /// Of the functions that some rule is for: those that it was applied to,
  /// those that had no old side to be compared with, and those that are gone.
  unsigned Compared = 0, Added = 0, Removed = 0;
  unsigned Allowed = 0; ///< Findings.
  /// Why rules could not be applied. A check with any of these is no pass.
  std::vector<std::string> Errors;
  std::vector<std::string> Notes;
  bool IsComplete = true;

  size_t count(bool Errors) const {
    return llvm::count_if(Findings,
                          [&](auto &F) { return F.IsError == Errors; });
  }
};

/// \p Rules must all have a pattern. The result refers into the modules of \p
/// D.
Verdict check(const Diff &D, ArrayRef<MissingModule> Missing,
              ArrayRef<ScopedRule> Rules);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_CHECK_H

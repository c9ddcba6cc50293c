//===- Lives.h - A trace, function by function ------------------*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_LIVES_H
#define IRSUMMARY_COMPARE_LIVES_H

#include "Model/Trace.h"

namespace irsummary {

/// The steps of one function, in order. Never empty.
struct Life {
  const ModuleTrace *In = nullptr;
  std::vector<const Step *> Steps;
  std::vector<const Decline *> Declines = {};

  StringRef symbol() const { return Steps.front()->Name; }

  /// Splits the steps into stretches. Each is one step, or several that undo
  /// one another and leave the function exactly as it was.
  std::vector<ArrayRef<const Step *>> stretches() const;
};

/// The functions of \p Trace, in the order of their first steps.
std::vector<Life> livesIn(const ModuleTrace &Trace);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_LIVES_H

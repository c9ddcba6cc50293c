//===- Question.h - Which difference is to be explained ---------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_QUESTION_H
#define IRSUMMARY_TOOL_EXPLAIN_QUESTION_H

#include "Model/Change.h"
#include <optional>

namespace irsummary {

/// A number that describes one function in the result of a compile.
struct Question {
  std::string Symbol, OldSymbol;
  Measure What;
  /// If set, the number is 1 if the function calls this and 0 if not.
  std::string Callee = {};
  /// What either side has inlined into it, and the callees that differ. Sorted.
  std::vector<std::string> Inlined = {};

  /// The measure is \p Wanted, or else the first of these that differs in \p C:
  /// vector loops or their width, a callee, instructions, any other count.
  static Question about(const Change &C, std::optional<Measure> Wanted);

  StringRef key() const { return Callee.empty() ? What.key() : "callee"; }
  /// 2 for the function itself, 1 for one of Inlined, and 0 for any other.
  unsigned nearnessOf(StringRef Other) const;
  int64_t of(const Summary &S) const;
  /// A function that is gone counts as 0.
  int64_t in(const ModuleSummary &M) const;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_QUESTION_H

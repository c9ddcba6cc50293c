//===- Explanation.h - What the experiments have shown ----------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_EXPLANATION_H
#define IRSUMMARY_TOOL_EXPLAIN_EXPLANATION_H

#include "Explain/Lab.h"
#include "Explain/Question.h"

namespace irsummary {

/// How one function differs after the two compilers' passes.
struct Evidence {
  std::string Symbol;
  Difference Differs;
  std::vector<Hunk> Hunks;
};

struct Cause {
  enum KindType {
    FrontEnd,
    OnePass,
    /// The search could not narrow it down further than between two Suspects.
    Stretch,
    /// The measure moves at the Suspects, but given the same IR they do the
    /// same.
    Unconfirmed,
  } Kind;
  int64_t Change; ///< From the old side to the new.

  std::string Pass = {};
  std::vector<std::string> Suspects = {};
  std::vector<std::string> On = {}; ///< Symbols; empty for the whole module.
  /// Where each side has the pass; empty if it has not.
  PerSide<Slot> At = {};
  std::vector<Evidence> Shown = {};
  /// The bitcode that each side's pass, or for the front end its pipeline, is
  /// given; and the functions of Shown as each pass leaves them.
  PerSide<std::string> Input = {};
  PerSide<ModuleSummary> Output = {};
};

struct Explanation {
  Question Asked;
  PerSide<int64_t> Values;
  std::vector<Cause> Causes = {}; ///< The largest first.
  /// What could not be established. Without any, the causes add up exactly.
  std::vector<std::string> Gaps = {};
  PerSide<PassList> Passes = {};
};

/// Finds why \p Asked differs between \p Real, the results of Lab::compile().
Explanation explain(Lab &L, const PerSide<Trial> &Real, const Question &Asked);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_EXPLANATION_H

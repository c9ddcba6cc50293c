//===- Cuts.h - The points at which one compiler hands over -----*- C++ -*-===//
//
// The first compiler is the one with the older LLVM, because only its bitcode
// can be read by both. At a cut, it has run all that comes before, and the
// second runs what corresponds to the rest. From one cut to the next, one pass
// on one function, SCC or module changes hands.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_CUTS_H
#define IRSUMMARY_TOOL_EXPLAIN_CUTS_H

#include "Model/Experiment.h"

namespace irsummary {

inline constexpr size_t NoMatch = SIZE_MAX;

/// For each step through two lists, the index in each, or NoMatch. Items that
/// \p Same accepts share a step, as many as can.
std::vector<std::pair<size_t, size_t>>
align(size_t Left, size_t Right, function_ref<bool(size_t, size_t)> Same);

class Cuts {
public:
  /// The lists must outlive this.
  Cuts(const PassList &First, const PassList &Second);

  /// At cut 0 the second compiler runs all passes, and at the last the first
  /// does.
  size_t last() const { return Steps.size(); }

  /// The cut just before the first walk over SCCs; 0 if there is none.
  size_t firstInSCCWalk() const;

  /// What each compiler runs at \p Cut.
  Experiment firstPart(size_t Cut) const;
  Experiment secondPart(size_t Cut) const;

  /// What changes hands between \p Cut and the next.
  struct Handover {
    /// Either slot is empty if that compiler does not have the pass.
    Slot InFirst, InSecond;
    const PassList::Pass *Pass;
    ArrayRef<std::string> Functions; ///< Empty for the module, or for all.

    /// Runs only the pass in \p At, which is one of the two slots.
    Experiment alone(const Slot &At) const;
  };
  Handover after(size_t Cut) const;

private:
  /// A pass of either pipeline, or of both.
  struct Column {
    Slot InFirst, InSecond;
    /// The first slot of each pipeline that is here or later.
    Slot FirstFrom = {}, SecondFrom = {};
  };
  struct Step {
    size_t Column;
    size_t Turn; ///< Of the first compiler: this one, or the next if
                 ///< IsBetweenTurns.
    bool IsBetweenTurns;
  };
  /// The columns that a turn covers, and the first of its walk.
  struct Span {
    size_t Begin, End, WalkBegin, WalkEnd;
  };

  void alignPasses();
  void listSteps();
  const PassList::Pass &passOf(const Column &C) const;

  const PassList &First, &Second;
  std::vector<Column> Columns; ///< With an empty one at the end.
  std::vector<Span> Spans;     ///< For each turn.
  std::vector<Step> Steps;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_CUTS_H

//===- TraceDigest.h - Steps grouped by pass or by function -----*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_TRACEDIGEST_H
#define IRSUMMARY_COMPARE_TRACEDIGEST_H

#include "Model/Step.h"

namespace irsummary {

struct PassEffect {
  std::string Pass;
  unsigned Runs = 0;
  unsigned Steps = 0;
  /// Of the measure that ranks passes; both are 0 or more.
  int64_t Growth = 0, Shrinkage = 0;
  /// The net change of each of AllMetrics.
  int64_t Net[std::size(AllMetrics)] = {};
  unsigned Schema = SchemaVersion; ///< See Metrics::Schema.

  PassEffect &operator+=(const PassEffect &Other);
};

/// Takes steps one at a time and keeps only what the views will show, so that
/// tracing a large module costs little memory.
class TraceDigest {
public:
  struct PlacedStep : Step {
    std::string Module;
  };

  explicit TraceDigest(const Measure &By, ArrayRef<ModuleTrace> Traces = {});
  const Measure &measure() const { return By; }

  void add(const Step &S, const Origin &From);
  void add(const PipelineTotals &Totals);

  /// The passes that changed something, by growth plus shrinkage.
  std::vector<PassEffect> rankedPasses() const;
  /// The sum over the passes that ran and changed nothing, and their number.
  std::pair<PassEffect, unsigned> idlePasses() const;
  /// Largest first.
  ArrayRef<PlacedStep> largestSteps() const { return Largest; }

private:
  Measure By;
  /// What the first of the two steps of a rename took from the old name.
  int64_t Moved = 0;
  std::map<std::string, PassEffect> Passes;
  std::vector<PlacedStep> Largest;
};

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

/// The times of several modules, slowest first.
struct TimeDigest {
  struct PlacedTime : PassTime {
    std::string Module;
  };
  std::vector<PassTime> Passes;
  std::vector<PlacedTime> Pairs; ///< Of pass and function.

  explicit TimeDigest(ArrayRef<ModuleTrace> Traces);
};

/// The functions of \p Trace, in the order of their first steps.
std::vector<Life> livesIn(const ModuleTrace &Trace);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_TRACEDIGEST_H

//===- TraceDigest.h - Steps rolled up by pass ------------------*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_TRACEDIGEST_H
#define IRSUMMARY_COMPARE_TRACEDIGEST_H

#include "Model/Options.h"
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

  PassEffect &operator+=(const PassEffect &Other);
};

/// Takes steps one at a time and keeps only what the views will show, so that
/// tracing a large module costs little memory.
class TraceDigest {
public:
  struct PlacedStep : Step {
    std::string Module;
  };

  /// With function=, keeps every step, to tell each function's life.
  explicit TraceDigest(const Options &Opts);

  void add(const Step &S, const Origin &From);
  void add(const PipelineTotals &Totals);
  void add(const ModuleTrace &Trace);

  /// The passes that changed something, by growth plus shrinkage.
  std::vector<PassEffect> rankedPasses() const;
  /// The sum over the passes that ran and changed nothing, and their number.
  std::pair<PassEffect, unsigned> idlePasses() const;
  /// Largest first.
  ArrayRef<PlacedStep> largestSteps() const { return Largest; }
  /// In order; empty without function=.
  ArrayRef<PlacedStep> allSteps() const { return All; }

private:
  Measure By;
  bool KeepAll;
  size_t MostSteps;
  int64_t Moved = 0; ///< By the first half of a rename.
  std::map<std::string, PassEffect> Passes;
  std::vector<PlacedStep> Largest, All;
};

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_TRACEDIGEST_H

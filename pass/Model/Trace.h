//===- Trace.h - The steps of a module, whole or added up by pass ---------===//

#ifndef IRSUMMARY_MODEL_TRACE_H
#define IRSUMMARY_MODEL_TRACE_H

#include "Model/ModuleSummary.h"
#include "Model/Step.h"

namespace irsummary {

struct ModuleTrace;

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

  explicit TraceDigest(const Measure &By) : By(By) {}
  TraceDigest(const Measure &By, ArrayRef<ModuleTrace> Traces);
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
  void add(const TraceDigest &Earlier, const Origin &From);
  void keepIfLarge(const Step &S, const Origin &From);

  Measure By;
  std::optional<Step>
      Renamed; ///< The last step, if it was the first half of a rename.
  std::map<std::string, PassEffect> Passes;
  std::vector<PlacedStep> Largest;
};

struct ModuleTrace : Origin {
  std::vector<Step> Steps;
  /// Empty if the compile crashed or was killed.
  std::optional<PipelineTotals> Totals;
  /// The functions as the pipeline left them, if that is known.
  std::vector<PackedSummary> Result = {};
  std::optional<RunningPass> Running = {};
  /// Stands for the steps that are not in Steps, because they were not wanted
  /// or are in Digest. Those come before all of Steps.
  ContentSum Omitted = {};
  std::optional<TraceDigest> Digest = {};

  bool hasSteps() const { return Digest || !Steps.empty(); }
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

} // namespace irsummary

#endif // IRSUMMARY_MODEL_TRACE_H

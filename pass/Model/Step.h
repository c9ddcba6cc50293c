//===- Step.h - What one pass did to one function ---------------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_STEP_H
#define IRSUMMARY_MODEL_STEP_H

#include "Model/Summary.h"
#include <map>
#include <optional>

namespace irsummary {

struct Step {
  /// Which run of a pass this was, counting every pass of the pipeline from 1.
  unsigned Run = 0;
  std::string Pass; ///< As in -passes=, or else the class.
  std::string PassClass;
  std::string Name;
  /// Empty where the function is not there.
  std::optional<Metrics> Before, After;
  OpcodeCounts OpcodeChanges;
  /// Symbols, for a function that is there both before and after.
  std::vector<std::string> CalleesGained, CalleesLost;
  /// A renamed function is one step that ends the old name and one that starts
  /// the new. Each holds the other's name here.
  std::string OtherName;
  /// Of an available_externally body, which tables leave out.
  bool InlineOnly = false;

  int64_t delta(const Measure &M) const {
    return M.of(After.value_or(Metrics()), OpcodeChanges) -
           M.of(Before.value_or(Metrics()), {});
  }
  int64_t delta(unsigned Metrics::*Field) const {
    return int64_t(After.value_or(Metrics()).*Field) -
           Before.value_or(Metrics()).*Field;
  }
};

inline bool isInliner(StringRef PassClass) {
  return PassClass.contains("Inliner");
}

/// What is known of a pipeline only once it has ended.
struct PipelineTotals {
  /// How often each pass ran, whether or not it changed anything.
  std::map<std::string, unsigned> Runs;
  /// Of the traced functions that emit code, at the start.
  Metrics Start;
};

struct ModuleTrace : Origin {
  std::vector<Step> Steps;
  /// Empty if the compile crashed or was killed.
  std::optional<PipelineTotals> Totals;
  /// The functions as the pipeline left them, if that is known.
  std::vector<Summary> Result = {};
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_STEP_H

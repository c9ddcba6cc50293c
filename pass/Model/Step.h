//===- Step.h - What one pass did to one function ---------------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_STEP_H
#define IRSUMMARY_MODEL_STEP_H

#include "Model/Hunk.h"
#include "Model/Summary.h"
#include <climits>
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
  Difference Differs = Difference::Counts;
  Fingerprint PrintBefore, PrintAfter;
  OpcodeCounts OpcodeChanges;
  /// Symbols, for a function that is there both before and after.
  std::vector<std::string> CalleesGained, CalleesLost;
  std::vector<Hunk> Hunks; ///< Likewise, and only if they were asked for.
  /// A renamed function is one step that ends the old name and one that starts
  /// the new. Each holds the other's name here.
  std::string OtherName;
  /// Of an available_externally body, which tables leave out.
  bool InlineOnly = false;

  int64_t delta(const Measure &M) const {
    if (M.isOpcode())
      return countOf(OpcodeChanges, M.key());
    return (After ? M.of(*After, {}) : 0) - (Before ? M.of(*Before, {}) : 0);
  }
  int64_t delta(unsigned Metrics::*Field) const {
    return int64_t(After ? *After.*Field : 0) - (Before ? *Before.*Field : 0);
  }
};

inline bool isInliner(StringRef PassClass) {
  return PassClass.contains("Inliner");
}

/// The time that one pass took, on one function or on all of them.
struct PassTime {
  std::string Pass;
  std::string Name; ///< Empty for all functions.
  int64_t Nanoseconds = 0;
  unsigned Runs = 0;
  /// The size of that one function when the slowest of these runs began.
  unsigned Instructions = 0;
};

/// The pass that was at work when a trace was cut short.
struct RunningPass {
  std::string Pass;
  std::string Name; ///< Empty for a module pass.
};

/// A loop or call that is still in a function because a pass declined to work
/// on it.
struct Decline {
  std::string Pass, Name;
  std::string Text; ///< Says which, and why.
  /// The Step::Run of the trace's first step since; 0 if there was none.
  unsigned BeforeRun = 0;

  bool comesBefore(unsigned Run) const {
    return (BeforeRun ? BeforeRun : UINT_MAX) <= Run;
  }
};

/// What is known of a pipeline only once it has ended.
struct PipelineTotals {
  /// How often each pass ran, whether or not it changed anything.
  std::map<std::string, unsigned> Runs;
  /// Of the traced functions that emit code, at the start.
  Metrics Start;
  /// Each pass, and the slowest pairs of pass and function. Empty unless times
  /// were asked for, because they differ from run to run.
  std::vector<PassTime> Times;
  /// In order for each function. Empty unless the source was asked for.
  std::vector<Decline> Declines;

  /// Forgets the other passes, whose steps have been left out.
  void keepOnly(const std::string &Pass) {
    if (Pass.empty())
      return;
    llvm::erase_if(Declines, [&](const Decline &D) { return D.Pass != Pass; });
    for (auto It = Runs.begin(); It != Runs.end();)
      It = It->first == Pass ? std::next(It) : Runs.erase(It);
  }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_STEP_H

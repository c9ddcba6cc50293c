//===- PassTimer.h - How long each pass takes on each function --*- C++ -*-===//
//
// As in LLVM's -time-passes, the time of a pass includes the analyses that it
// asks for, but not any passes that it runs.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_PASSTIMER_H
#define IRSUMMARY_PASSES_PASSTIMER_H

#include "Model/Step.h"
#include "llvm/ADT/DenseMap.h"
#include <chrono>

namespace irsummary {

class PassTimer {
public:
  using Clock = std::chrono::steady_clock;

  /// One run of a pass. The timer tells symbols apart by their address, and
  /// they must outlive it.
  struct Run {
    StringRef Pass;
    unsigned PassID = 0; ///< A small number for each kind of pass.
    StringRef Symbol;    ///< Empty for a module pass.
    unsigned Instructions = 0;
    bool Counts = false; ///< If not, the calls below ignore it.
    Clock::duration Spent = {};
    Clock::time_point Resumed = {};
  };

  explicit PassTimer(bool Enabled) : Enabled(Enabled) {}

  void resume(Run &R) const {
    if (Enabled && R.Counts)
      R.Resumed = Clock::now();
  }
  void pause(Run &R) const {
    if (Enabled && R.Counts)
      R.Spent += Clock::now() - R.Resumed;
  }
  void finish(Run &R);

  /// The time of each pass and of the slowest pairs, since the last call.
  std::vector<PassTime> takeTimes();

private:
  /// One pass on one function. There are many of these, hence the floats.
  struct Total {
    unsigned PassID;
    unsigned Runs = 0, Instructions = 0;
    float Nanoseconds = 0, Slowest = 0;
  };
  /// A function meets a few dozen passes in a row, so a short list of its own
  /// stays in the cache where one large table would not.
  struct FunctionTotals {
    StringRef Symbol;
    std::vector<Total> ByPass;
  };

  bool Enabled;
  std::vector<PassTime> Passes; ///< By PassID.
  llvm::DenseMap<const char *, FunctionTotals> Functions;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_PASSTIMER_H

//===- Splicer.h - Carries out an experiment in the host's pipeline -------===//

#ifndef IRSUMMARY_PASSES_SPLICER_H
#define IRSUMMARY_PASSES_SPLICER_H

#include "Model/Experiment.h"
#include "Passes/Outputs.h"

namespace llvm {
class Any;
class PassInstrumentationCallbacks;
} // namespace llvm

namespace irsummary {

/// Skips the passes that an Experiment leaves out, and writes what it keeps.
/// Passes that LLVM requires, such as always-inline, cannot be skipped.
class Splicer {
public:
  /// Must outlive the pipeline that \p PIC instruments.
  Splicer(Experiment Plan, std::string Folder,
          llvm::PassInstrumentationCallbacks &PIC, Outputs &Files);

  /// Call this when the pipeline is over.
  void finish();

private:
  /// A pass that is running, or is about to.
  struct Frame {
    Slot At, Walk;
    PassList::Unit RunsOn;
    bool Repeats = false, AdaptsLoops = false;
    /// The slot of the loop adaptor that it prepares loops for, if it does.
    Slot Prepares = {};
    unsigned Children = 0;
    bool ShouldRun = true;
  };

  const Frame &meet(StringRef Class, const llvm::Any &IR);
  Frame place(StringRef Class, PassList::Unit RunsOn);
  void advanceTurn(const Frame &Pass, std::vector<std::string> Functions);
  bool isInWindow(const Frame &Pass) const;
  void start(llvm::Module &M);
  void stop();
  void write(StringRef Name, function_ref<void(raw_ostream &)> Print);

  Experiment Plan;
  std::string Folder;
  llvm::PassInstrumentationCallbacks &PIC;
  Outputs &Files;

  const llvm::Module *Spliced = nullptr;
  std::vector<Frame> Stack = {{"", "", PassList::Module}};
  /// LLVM asks whether a pass should run, and then says whether it does.
  std::optional<Frame> Upcoming;
  PassList List;
  Slot Previous;
  bool RanInTurn = false, HasStopped = false;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_SPLICER_H

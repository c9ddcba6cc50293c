//===- Tracer.h - Which pass changed which function -------------*- C++ -*-===//
//
// After each pass, the tracer has the ledger look at what that pass could have
// touched. Passes nest, so it keeps a stack; the stack also remembers the IR
// unit of a pass that deletes its loop or SCC and so is reported without one.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_TRACER_H
#define IRSUMMARY_PASSES_TRACER_H

#include "Passes/Ledger.h"
#include "Passes/PassRuns.h"
#include "Passes/PassTimer.h"
#include <deque>

namespace llvm {
class Any;
class PassInstrumentationCallbacks;
class PreservedAnalyses;
} // namespace llvm

namespace irsummary {

/// What a tracer is asked for.
struct TracerClient {
  StepSink Steps;
  /// If set, is told when a pass starts or resumes, and on which symbol.
  std::function<void(StringRef Pass, StringRef Symbol)> OnRunning;
  bool WantsTimes = false;
};

class Tracer {
public:
  /// Adds callbacks to \p PIC, so it must not be called from within one.
  Tracer(llvm::PassInstrumentationCallbacks &PIC, const TracerClient &Client);

  /// Follows \p M, or \p Only within it, until end().
  void begin(const llvm::Module &M, const llvm::Function *Only = nullptr);
  void end();

  /// The totals since the last call.
  PipelineTotals takeTotals();

private:
  struct PassKind {
    unsigned ID;
    std::string Name, Class;
    bool IsManager, NeedsGlance;
    unsigned Runs = 0;
  };
  struct Frame {
    PassRun Run;
    const PassKind *Kind;
    bool RanOthers;
    PassList::Unit Covers;
    size_t FirstFunction; ///< Its functions are the rest of Functions.
    PassTimer::Run Timed = {};
  };

  PassKind &kindOf(StringRef Class);
  void beforePass(StringRef Class, const llvm::Any &IR);
  Ledger::Look lookAfter(const Frame &Top, const llvm::PreservedAnalyses &PA);
  bool isOneOfManyLoops(const Frame &Top);
  void resume(Frame &F);
  void afterPass(const llvm::Any *IR, const llvm::PreservedAnalyses &PA);
  void reviewModule(Ledger::Look How);
  void reviewSCC(const Frame &Top, const llvm::Any *IR,
                 const llvm::PreservedAnalyses &PA, Ledger::Look How);
  void reviewNewAfter(const llvm::Function &F);
  void reviewNewAtEnd();

  llvm::PassInstrumentationCallbacks &PIC;
  TracerClient Client;
  Ledger States;
  PassTimer Timer;
  /// Shared with the callbacks, which can't be removed and so may outlive us.
  std::shared_ptr<bool> On = std::make_shared<bool>(false);
  const llvm::Module *Traced = nullptr;
  const llvm::Function *OnlyFunction = nullptr;

  std::vector<Frame> Stack;
  SmallVector<const llvm::Function *> Functions;
  std::deque<PassKind> Kinds;
  /// By the address of the class name, which is a constant of the pass.
  llvm::DenseMap<const char *, PassKind *> KindOfClass;
  /// The CGSCC pass whose dead functions the adaptor will erase.
  PassRun Remover;
  unsigned RunsSoFar = 0;
  Metrics Start;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_TRACER_H

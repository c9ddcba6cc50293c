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
#include <deque>

namespace llvm {
class Any;
class PassInstrumentationCallbacks;
class PreservedAnalyses;
} // namespace llvm

namespace irsummary {

class Tracer {
public:
  /// Adds callbacks to \p PIC, so it must not be called from within one.
  Tracer(llvm::PassInstrumentationCallbacks &PIC, FunctionFilter &Filter,
         Ledger::Sink Emit);

  /// Follows \p M, or \p Only within it, until end().
  void begin(const llvm::Module &M, const llvm::Function *Only = nullptr);
  void end();

  /// The totals since the last call.
  PipelineTotals takeTotals();

private:
  struct PassKind {
    std::string Name, Class;
    bool IsManager;
    unsigned Runs = 0;
  };
  enum class Scope { Module, SCC, Function };
  struct Frame {
    PassRun Run;
    bool IsManager;
    bool RanOthers;
    Scope Covers;
    size_t FirstFunction; ///< Its functions are the rest of Functions.
  };

  PassKind &kindOf(StringRef Class);
  Scope addFunctions(const llvm::Any &IR);
  void beforePass(StringRef Class, const llvm::Any &IR);
  void afterPass(const llvm::Any *IR, const llvm::PreservedAnalyses &PA);
  void reviewModule(bool Recount);
  void reviewSCC(const Frame &Top, const llvm::Any *IR,
                 const llvm::PreservedAnalyses &PA);
  void reviewNewAfter(const llvm::Function &F);
  void reviewNewAtEnd();

  llvm::PassInstrumentationCallbacks &PIC;
  Ledger States;
  /// Shared with the callbacks, which can't be removed and so may outlive us.
  std::shared_ptr<bool> On = std::make_shared<bool>(false);
  const llvm::Module *Traced = nullptr;
  const llvm::Function *OnlyFunction = nullptr;

  std::vector<Frame> Stack;
  std::vector<const llvm::Function *> Functions;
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

//===- Passes.h - ir-summary, ir-summary-diff, ir-summary-trace -*- C++ -*-===//
//
// opt ... -passes='ir-summary<label=old>,default<O2>,ir-summary<label=new>'
// opt ... -passes='function(sroa,ir-summary-diff(gvn))'
// opt ... -passes='ir-summary-trace<function=hot*>(default<O3>)'
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_PASSES_H
#define IRSUMMARY_PASSES_PASSES_H

#include "Passes/Session.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace irsummary {

/// What a pass holds of the pipeline's shared state. The session comes first,
/// so that it is destroyed last.
struct PassHandle {
  std::shared_ptr<Session> Owner;
  std::shared_ptr<NamedPass> Pass;

  void begin(llvm::Module &M, llvm::Function *Only) const {
    Owner->begin(*Pass->Report, M, Only);
  }
  /// A module's report follows at once, ahead of those of later passes.
  void end(llvm::Module &M, llvm::Function *Only) const {
    Pass->Report->end(M, Only);
    if (!Only)
      Pass->Report->finish();
  }
};

using PassNameMap = function_ref<StringRef(StringRef)>;

template <typename Derived>
class ReportingPass : public llvm::PassInfoMixin<Derived> {
public:
  explicit ReportingPass(PassHandle Handle) : Handle(std::move(Handle)) {}

  void printPipeline(raw_ostream &OS, PassNameMap) const {
    OS << Handle.Pass->Spelling;
  }
  /// So that it runs on optnone functions. The passes that it wraps decide for
  /// themselves.
  static bool isRequired() { return true; }

protected:
  PassHandle Handle;
};

/// Prints a function's summary.
class SummaryPass : public ReportingPass<SummaryPass> {
public:
  using ReportingPass::ReportingPass;

  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &) {
    Handle.begin(*F.getParent(), &F);
    Handle.end(*F.getParent(), &F);
    return llvm::PreservedAnalyses::all();
  }
};

/// Runs SummaryPass on every function and then ends its report, so that a table
/// comes out before the reports of later passes.
class ModuleSummaryPass : public ReportingPass<ModuleSummaryPass> {
public:
  using ReportingPass::ReportingPass;

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &AM) {
    llvm::createModuleToFunctionPassAdaptor(SummaryPass(Handle)).run(M, AM);
    Handle.Pass->Report->finish();
    return llvm::PreservedAnalyses::all();
  }
};

/// Stands in a loop pipeline, where our passes cannot run, to report that.
struct MisplacedPass : ReportingPass<MisplacedPass> {
  using ReportingPass::ReportingPass;

  template <typename AnalysisManagerT, typename... Ts>
  llvm::PreservedAnalyses run(llvm::Loop &, AnalysisManagerT &, Ts &...) {
    return llvm::PreservedAnalyses::all();
  }
};

/// Runs a module or function pipeline under a diff or a trace.
template <typename IRUnitT>
class WrapperPass : public ReportingPass<WrapperPass<IRUnitT>> {
  using ReportingPass<WrapperPass>::Handle;

public:
  WrapperPass(PassHandle Handle, llvm::PassManager<IRUnitT> Inner)
      : ReportingPass<WrapperPass>(std::move(Handle)), Inner(std::move(Inner)) {
  }

  llvm::PreservedAnalyses run(IRUnitT &IR, llvm::AnalysisManager<IRUnitT> &AM) {
    auto [M, Only] = scopeOf(IR);
    Handle.begin(*M, Only);
    llvm::PreservedAnalyses PA = Inner.run(IR, AM);
    Handle.end(*M, Only);
    return PA;
  }

  void printPipeline(raw_ostream &OS, PassNameMap NameOf) {
    Inner.printPipeline(OS << Handle.Pass->Spelling << '(', NameOf);
    OS << ')';
  }

private:
  using Scope = std::pair<llvm::Module *, llvm::Function *>;
  static Scope scopeOf(llvm::Module &M) { return {&M, nullptr}; }
  static Scope scopeOf(llvm::Function &F) { return {F.getParent(), &F}; }

  llvm::PassManager<IRUnitT> Inner;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_PASSES_H

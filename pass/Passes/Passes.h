//===- Passes.h - ir-summary, ir-summary-diff, ir-summary-trace -*- C++ -*-===//
//
// opt ... -passes='ir-summary<label=old>,default<O2>,ir-summary<label=new>'
// opt ... -passes='function(sroa,ir-summary-diff(gvn))'
// opt ... -passes='ir-summary-trace<function=hot*>(default<O3>)'
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_PASSES_H
#define IRSUMMARY_PASSES_PASSES_H

#include "Passes/Probe.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"

namespace irsummary {

/// What a pass holds of the pipeline's shared state.
struct ProbeHandle {
  std::shared_ptr<Session> Owner;
  std::shared_ptr<Probe> Target;
  std::string Spelling; ///< The pass's name and parameters, as written.
};

using PassNameMap = function_ref<StringRef(StringRef)>;

template <typename Derived>
class ProbePass : public llvm::PassInfoMixin<Derived> {
public:
  explicit ProbePass(ProbeHandle Handle) : Handle(std::move(Handle)) {}

  void printPipeline(raw_ostream &OS, PassNameMap) const {
    OS << Handle.Spelling;
  }
  /// So that it runs on optnone functions. The passes that it wraps decide for
  /// themselves.
  static bool isRequired() { return true; }

protected:
  ProbeHandle Handle;
};

/// Prints a function's summary.
class SummaryPass : public ProbePass<SummaryPass> {
public:
  using ProbePass::ProbePass;

  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &) {
    Handle.Target->begin(*F.getParent(), &F);
    Handle.Target->end(*F.getParent(), &F);
    return llvm::PreservedAnalyses::all();
  }
};

/// Runs SummaryPass on every function and then ends its report, so that a table
/// comes out before the reports of later passes.
class ModuleSummaryPass : public ProbePass<ModuleSummaryPass> {
public:
  using ProbePass::ProbePass;

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &AM) {
    llvm::createModuleToFunctionPassAdaptor(SummaryPass(Handle)).run(M, AM);
    Handle.Target->finish();
    return llvm::PreservedAnalyses::all();
  }
};

/// Runs a module or function pipeline under a diff or a trace.
template <typename IRUnitT>
class WrapperPass : public ProbePass<WrapperPass<IRUnitT>> {
  using ProbePass<WrapperPass>::Handle;

public:
  WrapperPass(ProbeHandle Handle, llvm::PassManager<IRUnitT> Inner)
      : ProbePass<WrapperPass>(std::move(Handle)), Inner(std::move(Inner)) {}

  llvm::PreservedAnalyses run(IRUnitT &IR, llvm::AnalysisManager<IRUnitT> &AM) {
    auto [M, Only] = scopeOf(IR);
    Handle.Target->begin(*M, Only);
    llvm::PreservedAnalyses PA = Inner.run(IR, AM);
    Handle.Target->end(*M, Only);
    return PA;
  }

  void printPipeline(raw_ostream &OS, PassNameMap NameOf) {
    Inner.printPipeline(OS << Handle.Spelling << '(', NameOf);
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

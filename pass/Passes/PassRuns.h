//===- PassRuns.h - What instrumentation is told of a pass ------*- C++ -*-===//

#ifndef IRSUMMARY_PASSES_PASSRUNS_H
#define IRSUMMARY_PASSES_PASSRUNS_H

#include "Model/Experiment.h"
#include "Passes/Compat.h"
#include "llvm/IR/PassInstrumentation.h"

namespace llvm {
class Function;
} // namespace llvm

namespace irsummary {

/// Whether the pass does no work of its own: it only runs others, is one of
/// ours, or is the verifier that a host adds around its pipeline.
bool isManager(StringRef Class);

/// What -passes= calls \p Class, or else \p Class itself.
std::string passNameOf(StringRef Class,
                       llvm::PassInstrumentationCallbacks &PIC);

/// Says what kind of unit \p IR is and, unless that is the module, appends its
/// functions to \p Functions.
PassList::Unit
addFunctionsOf(const llvm::Any &IR,
               llvm::SmallVectorImpl<const llvm::Function *> &Functions);

} // namespace irsummary

#endif // IRSUMMARY_PASSES_PASSRUNS_H

//===- Slicer.h - Cutting a module down to what some functions need -------===//

#ifndef IRSUMMARY_PASSES_SLICER_H
#define IRSUMMARY_PASSES_SLICER_H

#include "Model/Experiment.h"

namespace llvm {
class Module;
} // namespace llvm

namespace irsummary {

/// Leaves of \p M only \p Part. What was used from elsewhere becomes external,
/// so that no pass concludes more from the slice than it would from the whole.
void slice(llvm::Module &M, const Slice &Part);

} // namespace irsummary

#endif // IRSUMMARY_PASSES_SLICER_H

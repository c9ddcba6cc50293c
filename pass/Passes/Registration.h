//===- Registration.h - Adds our passes to a PassBuilder --------*- C++ -*-===//

#ifndef IRSUMMARY_PASSES_REGISTRATION_H
#define IRSUMMARY_PASSES_REGISTRATION_H

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace irsummary {

/// Lets \p PB parse ir-summary, ir-summary-diff and ir-summary-trace, and
/// registers SummaryAnalysis. Call it before registerFunctionAnalyses().
///
/// What is reported at the end of a pipeline is written once \p PB, its
/// instrumentation callbacks and the pass manager have all been destroyed.
void registerPasses(llvm::PassBuilder &PB);

/// As registerPasses(). If \p PB then builds a default pipeline and none of our
/// passes is named, also reports on that pipeline as IR_SUMMARY asks.
void registerInHost(llvm::PassBuilder &PB);

} // namespace irsummary

#endif // IRSUMMARY_PASSES_REGISTRATION_H

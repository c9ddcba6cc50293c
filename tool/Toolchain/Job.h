//===- Job.h - Compiling one input, with the plugin watching ----*- C++ -*-===//
//
// This is the one way in which the tool optimises code. It runs clang or opt,
// and not LLVM's passes in this process: the results are then the compiler's
// own, and the tool starts without loading every pass and target.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_JOB_H
#define IRSUMMARY_TOOL_TOOLCHAIN_JOB_H

#include "Model/JobRequest.h"
#include "Toolchain/Toolchain.h"
#include "llvm/Support/MemoryBuffer.h"
#include <optional>

namespace irsummary {

struct Job {
  /// The path of a source, or the name to call IR by.
  std::string Input;
  /// The text or bitcode, if the input is IR.
  std::optional<StringRef> IR;
  /// Whether that IR is a pasted function that lacks its declarations.
  bool IsPaste = false;
  std::vector<std::string> Flags; ///< For clang.
  /// A pipeline for opt. If empty, the input is a source and clang runs its
  /// own.
  std::string Passes;
  /// Which records to return.
  JobRequest Request;
};

struct JobOutput {
  /// JSON Lines, or null. A pipeline that failed leaves what it had written.
  std::unique_ptr<llvm::MemoryBuffer> Records;
  /// The module that they describe, if the job asked for listings.
  std::unique_ptr<llvm::MemoryBuffer> Bitcode;
};

struct JobResult {
  JobOutput Before, After, Steps;
  unsigned SkippedOptNone = 0;
  /// Why the job failed; empty if it did not.
  std::string Failure;
  /// Whether it failed because opt would not accept the IR.
  bool RejectedIR = false;
};

/// Thread-safe. By-products such as dependency files are discarded.
JobResult runJob(const Toolchain &Tools, const Job &J);

/// Those of \p Flags that only shape clang's own pipeline, and so do nothing in
/// a job that has Passes.
std::vector<std::string> flagsWithoutEffect(ArrayRef<std::string> Flags);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_JOB_H

//===- Job.h - Compiling one input, with the plugin watching ----*- C++ -*-===//
//
// This is the one way in which the tool optimises code. It runs clang, rustc or
// opt, and not LLVM's passes in this process: the results are then the
// compiler's own, and the tool starts without loading every pass and target.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_JOB_H
#define IRSUMMARY_TOOL_TOOLCHAIN_JOB_H

#include "Model/Experiment.h"
#include "Model/JobRequest.h"
#include "Toolchain/Flags.h"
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
  /// Where the compiler runs. Empty for the current folder.
  std::string Folder;
  /// Such as "-O2". Any level among the flags overrides it.
  std::string DefaultLevel;
  Words Flags;    ///< For clang or rustc.
  Words OptFlags; ///< For opt, besides those of -mllvm.
  /// A pipeline for opt. If empty, clang runs its own.
  std::string Passes;
  /// Which records to return.
  JobRequest Request;
  std::optional<Experiment> Trial;
  /// Whether to drop what the compiler prints, as when it may well crash.
  bool IsQuiet = false;
};

struct JobOutput {
  /// JSON Lines, or null. A pipeline that failed leaves what it had written.
  std::unique_ptr<llvm::MemoryBuffer> Records;
  /// The module that they describe, if the job asked for listings.
  std::unique_ptr<llvm::MemoryBuffer> Bitcode;
};

struct JobResult {
  JobOutput Before, After, Steps;
  /// What an experiment has kept and listed; or null.
  std::unique_ptr<llvm::MemoryBuffer> Kept, Passes;
  unsigned SkippedOptNone = 0;
  /// Why the job failed; empty if it did not.
  std::string Failure;
  /// Whether it failed because opt would not accept the IR.
  bool RejectedIR = false;
};

/// Thread-safe. By-products such as dependency files are discarded.
JobResult runJob(const Toolchain &Tools, const Job &J);

/// The pipeline that \p J runs, with each pass's parameters, as -passes takes
/// it.
Expected<std::string> pipelineOf(const Toolchain &Tools, const Job &J);

/// All that opt must be told in \p J, but for its pipeline.
Words flagsForOpt(const Job &J);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_JOB_H

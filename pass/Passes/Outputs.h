//===- Outputs.h - The files that one pipeline's reports go to --*- C++ -*-===//

#ifndef IRSUMMARY_PASSES_OUTPUTS_H
#define IRSUMMARY_PASSES_OUTPUTS_H

#include "Model/Summary.h"
#include "Passes/PassOptions.h"
#include "Report/Output.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {
class Module;
} // namespace llvm

namespace irsummary {

/// An output, and what the reporters that share it must agree on.
struct Destination {
  std::string Path; ///< Empty for standard error.
  /// For a folder, which has a file for each module and format: which file.
  std::string Subject;
  std::unique_ptr<Output> Stream;
  /// The label that text written now would be read under.
  std::string Label = {};
  /// How many unlabelled reporters of each kind write records here.
  unsigned Unlabelled[3] = {};
};

/// Opens each output once, and fails the host when something goes wrong.
class Outputs {
public:
  /// Says that the pipeline now runs on \p M.
  void setModule(const llvm::Module &M);
  bool isModule(const llvm::Module &M) const;
  /// False once the host has destroyed the module's context.
  bool contextIsAlive() const { return InContext; }

  /// Where \p Opts sends reports on \p From. Null if that fails, or if anything
  /// has failed before.
  Destination *open(const PassOptions &Opts, const Origin &From);

  /// Fails the host. Only the first error is reported.
  void fail(Error E);
  bool failed() const { return Failed; }

private:
  Error checkMayOverwrite(StringRef Path) const;

  std::vector<std::unique_ptr<Destination>> Destinations;
  const llvm::Module *Current = nullptr;
  std::string InputFile;
  /// A constant, which lives exactly as long as the module's context.
  llvm::WeakVH InContext;
  bool Failed = false;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_OUTPUTS_H

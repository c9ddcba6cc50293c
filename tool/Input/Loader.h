//===- Loader.h - Reads any mix of inputs -----------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_LOADER_H
#define IRSUMMARY_TOOL_INPUT_LOADER_H

#include "Analysis/Snapshot.h"
#include "Input/Containers.h"
#include "Input/Contents.h"
#include "System/Invocation.h"

namespace irsummary {

/// What to do with each kind of input. Called on many threads.
struct Reading {
  /// For clang, after "-c -emit-llvm".
  std::vector<std::string> Flags;
  /// If set, IR_SUMMARY for a clang with the plugin, whose records are read in
  /// place of its IR.
  std::string InClang;
  Request Wanted;
  /// If set, is given each piece of IR in place of summarising it.
  std::function<Error(const Piece &, Contents &)> Process;
};

/// Reads \p Paths, in parallel but into their order. A bad file is reported to
/// \p Call and left out. Fails if there is nothing left.
Expected<Contents> readInputs(Invocation &Call, ArrayRef<std::string> Paths,
                              const Reading &How);

/// The function summaries at \p Paths, each module once.
Expected<std::vector<ModuleSummary>> readSummaries(Invocation &Call,
                                                   ArrayRef<std::string> Paths,
                                                   const Reading &How);

/// The summaries of the functions that --function picks from all the inputs,
/// with a note for each pattern that picks none.
Expected<std::vector<ModuleSummary>> readSelectedFunctions(Invocation &Call,
                                                           Detail Level);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_LOADER_H

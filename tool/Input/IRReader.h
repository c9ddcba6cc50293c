//===- IRReader.h - Modules from text and bitcode ---------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_IRREADER_H
#define IRSUMMARY_TOOL_INPUT_IRREADER_H

#include "Input/Containers.h"
#include "Model/ModuleSummary.h"
#include "Model/WantedDetail.h"

namespace irsummary {

/// A module whose functions are packed but not pooled: a worker process cannot
/// add to its parent's pool.
struct LooseModule : Origin {
  std::vector<std::string> Functions; ///< See packSummary().

  /// Moves them to the shared pool.
  ModuleSummary takePooled();
  /// Moves them to \p Saved, whose bitcode they were read from. They keep the
  /// saved source maps, because bitcode holds no reasons.
  void replaceFunctionsOf(ModuleSummary &Saved);
};

struct PieceSummary {
  std::vector<LooseModule> Modules;
  /// Whether the text parsed only with stand-ins for what it lacks.
  bool WasPaste = false;
  std::string Failure; ///< Empty if it was read.
};

/// Summarises the modules of \p IR without verifying them. Bitcode is read one
/// function at a time, and on up to \p Threads threads.
///
/// LLVM may crash on a damaged \p IR, so read the user's through runIsolated().
PieceSummary summarizePiece(const Piece &IR, const WantedDetail &Wanted,
                            unsigned Threads);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_IRREADER_H

//===- Snapshot.h - The summaries of a whole module -------------*- C++ -*-===//

#ifndef IRSUMMARY_ANALYSIS_SNAPSHOT_H
#define IRSUMMARY_ANALYSIS_SNAPSHOT_H

#include "Model/Summary.h"
#include "Support/FunctionFilter.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace irsummary {

class Summarizer;

/// The name and variant of \p M, and its stage if clang has marked it for LTO.
Origin originOf(const llvm::Module &M);

/// What a view needs to know of each function.
struct Request {
  Detail Level = Detail::Callees;
  FunctionFilter Filter;
  /// Whether to keep what the filter rejects, as evidence for matching.
  bool KeepRejected = false;

  /// How far to summarise \p Symbol, if at all.
  std::optional<Detail> levelOf(StringRef Symbol) const;
};

/// Summarises the functions of \p M that have a body, in order.
ModuleSummary snapshot(const llvm::Module &M, const Request &Wanted);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SNAPSHOT_H

//===- Reproducer.h - A cause, shown by plain opt ---------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_REPRODUCER_H
#define IRSUMMARY_TOOL_EXPLAIN_REPRODUCER_H

#include "Explain/Explanation.h"

namespace irsummary {

struct Reproducer {
  std::string Pass;
  /// Names and contents: the IR, as text, and any script for llvm-reduce.
  std::vector<std::pair<std::string, std::string>> Files;
  /// For a shell, in the folder of the files. Each writes IR to standard
  /// output.
  PerSide<std::string> Commands;
  std::string ReduceCommand = {};
};

/// Finds the least IR on which two plain opt commands show one of the causes of
/// \p E, the largest if it can. Has run those commands.
Expected<Reproducer> makeReproducer(Lab &L, const Explanation &E);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_REPRODUCER_H

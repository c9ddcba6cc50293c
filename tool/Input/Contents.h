//===- Contents.h - What a set of inputs holds ------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_CONTENTS_H
#define IRSUMMARY_TOOL_INPUT_CONTENTS_H

#include "Report/RecordReader.h"

namespace irsummary {

struct Contents {
  std::vector<ModuleSummary> Modules;
  std::vector<ModuleTrace> Traces;
  /// Saved changes leave out the unchanged functions.
  std::vector<ModuleChange> Changes;

  /// The functions that a pipeline run by the tool left alone.
  unsigned SkippedOptNone = 0;

  template <typename Fn> void forEachOrigin(Fn Visit) {
    llvm::for_each(Modules, Visit);
    llvm::for_each(Traces, Visit);
    llvm::for_each(Changes, Visit);
  }
  bool empty() const {
    return Modules.empty() && Traces.empty() && Changes.empty();
  }
  void append(Contents Other);
};

/// Sorts the records of one file into modules.
Contents gatherRecords(std::vector<std::vector<ParsedRecord>> Batches);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_CONTENTS_H

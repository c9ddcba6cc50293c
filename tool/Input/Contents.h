//===- Contents.h - What a set of inputs holds ------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_CONTENTS_H
#define IRSUMMARY_TOOL_INPUT_CONTENTS_H

#include "Model/WantedDetail.h"
#include "Report/RecordWriter.h"

namespace irsummary {

struct Contents {
  std::vector<ModuleSummary> Modules;
  std::vector<ModuleTrace> Traces;
  /// Saved changes leave out the unchanged functions.
  std::vector<ModuleChange> Changes;
  std::vector<BuildRecord> Builds;

  /// The functions that a pipeline run by the tool left alone.
  unsigned SkippedOptNone = 0;
  std::vector<std::string> Errors, Notes;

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

/// Holds the functions of all that the tool reads, until it exits.
SummaryPool &sharedPool();

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_CONTENTS_H

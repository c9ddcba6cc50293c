//===- Loader.h - Reads any mix of inputs -----------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_LOADER_H
#define IRSUMMARY_TOOL_INPUT_LOADER_H

#include "Input/Contents.h"
#include "Input/InputOptions.h"
#include "Model/WantedDetail.h"
#include "Platform/Messages.h"
#include "Toolchain/Job.h"

namespace irsummary {

/// What to do with each kind of input. Saved records are read as they are.
struct ReadPlan {
  WantedDetail Wanted;
  /// What to run on each source.
  Job ForSources;
  /// What to run on each piece of IR. If empty, IR is summarised as it is.
  std::optional<Job> ForIR = {};
};

class Loader {
public:
  Loader(const InputOptions &Inputs, Messages &Log)
      : Inputs(Inputs), Log(Log) {}

  /// A plan that summarises each input, and compiles sources with the user's
  /// flags.
  ReadPlan planFor(WantedDetail Wanted) const;
  /// The same, but with \p Pipeline run on sources and on IR.
  ReadPlan planFor(WantedDetail Wanted, const PipelineOptions &Pipeline);

  /// Reads \p Paths, in parallel but into their order. A bad file is reported
  /// and left out. Fails if there is nothing left.
  Expected<Contents> read(ArrayRef<std::string> Paths, const ReadPlan &Plan);

  /// The function summaries at \p Paths, each module once.
  Expected<std::vector<ModuleSummary>>
  readSummaries(ArrayRef<std::string> Paths, const ReadPlan &Plan);

  /// The summaries of the functions that --function picks from all the inputs,
  /// with a note for each pattern that picks none.
  Expected<std::vector<ModuleSummary>> readSelectedFunctions(Detail Level);

  const InputOptions &Inputs;
  Messages &Log;
  /// The files that a result must not replace.
  std::vector<std::string> FilesRead;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_LOADER_H

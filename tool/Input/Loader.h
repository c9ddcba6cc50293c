//===- Loader.h - Reads any mix of inputs -----------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_LOADER_H
#define IRSUMMARY_TOOL_INPUT_LOADER_H

#include "Input/CompileDatabase.h"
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
  Toolchain Tools = Toolchain::own();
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

  /// The same for paths that each have their own plan and result, which may be
  /// empty. They are still read together, to keep all cores busy. Of two that
  /// \p AreSides, one may lie within the other, and is then no part of it.
  Expected<std::vector<Contents>> readEach(ArrayRef<std::string> Paths,
                                           ArrayRef<const ReadPlan *> Plans,
                                           bool AreSides = false);

  /// The function summaries in \p Found, each module once. \p Where names the
  /// inputs that it came from.
  Expected<std::vector<ModuleSummary>> takeSummaries(Contents &Found,
                                                     StringRef Where);

  /// The summaries of the functions that --function picks from all the inputs,
  /// with a note for each pattern that picks none.
  Expected<std::vector<ModuleSummary>> readSelectedFunctions(Detail Level);

  /// The commands for \p Path, if it is a compile database or a source that -p
  /// has one for; otherwise none.
  Expected<std::vector<CompileCommand>> commandsFor(const std::string &Path,
                                                    const Toolchain &Tools);

  const InputOptions &Inputs;
  Messages &Log;
  /// The files that a result must not replace.
  std::vector<std::string> FilesRead;
  /// The recorded builds among the inputs that failed or never ended.
  std::vector<std::pair<std::string, BuildRecord>> Unfinished;

private:
  std::map<std::string, std::vector<CompileCommand>> Databases;
  /// By clang: the flags that it has been tried with, and whether it takes
  /// each.
  std::map<std::string, std::map<std::string, bool>> KnownFlags;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_LOADER_H

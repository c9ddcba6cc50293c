//===- InputOptions.h - The options that say what a command reads ---------===//

#ifndef IRSUMMARY_TOOL_INPUT_INPUTOPTIONS_H
#define IRSUMMARY_TOOL_INPUT_INPUTOPTIONS_H

#include "Support/Options.h"

namespace irsummary {

struct InputOptions {
  const std::vector<std::string> &Paths;
  const std::vector<std::string> &CompilerFlags; ///< What follows "--".
  std::vector<std::string> Functions = {};
  std::string Label = {};
  /// Of an LTO build, whether to take the link or the compile stage.
  std::optional<bool> LinkStage = {};
  unsigned Jobs = 0;
  /// The compile database that gives sources their flags; or empty.
  std::string Database = {};
  std::string DefaultLevel = {}; ///< See Job.
  /// Whether the link stage comes with the compiled functions that no link
  /// took. A comparison must not miss them; the size of a program leaves them
  /// out.
  bool WithUnlinked = false;

  void addOptions(OptionTable &Table);

  /// Adds -p, which addOptions() does too.
  void addDatabaseOption(OptionTable &Table);

  /// How many cores to use.
  unsigned jobs() const;
  /// The first few paths, for a title or a message.
  std::string names() const;
};

/// For the commands that can run passes on their inputs.
struct PipelineOptions {
  std::string Passes;
  bool LiftOptNone = false;

  void addOptions(OptionTable &Table);
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_INPUTOPTIONS_H

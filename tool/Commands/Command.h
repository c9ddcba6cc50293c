//===- Command.h - What every subcommand has --------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_COMMANDS_COMMAND_H
#define IRSUMMARY_TOOL_COMMANDS_COMMAND_H

#include "Platform/Messages.h"
#include "Support/Options.h"
#include <memory>

namespace irsummary {

/// One run of a subcommand. Each subclass holds its own options.
class Command {
public:
  virtual ~Command() = default;

  virtual void addOptions(OptionTable &Table) = 0;
  virtual Error run() = 0;
  /// The inputs to take if the user names none.
  virtual std::vector<std::string> defaultPaths() const { return {}; }

  /// The words of the command line that are not options.
  std::vector<std::string> Paths;
  std::vector<std::string> Trailing; ///< What follows "--".
  /// The options as the user gave them; a flag has no value.
  std::vector<std::pair<std::string, std::string>> Given;

  Messages Log;
  /// The exit status, unless there is an error.
  int Status = 0;
};

struct CommandInfo {
  StringRef Name;
  StringRef Purpose;
  StringRef Usage;    ///< A line for each form.
  StringRef Examples; ///< Likewise.
  std::unique_ptr<Command> (*Create)();
  /// Whether its words are a command to run, in place of inputs.
  bool TakesCommand = false;
};

template <typename T> std::unique_ptr<Command> create() {
  return std::make_unique<T>();
}

extern const CommandInfo ShowInfo, TopInfo, DiffInfo, TraceInfo, ExplainInfo,
    CheckInfo, RecordInfo, GraphInfo;

inline constexpr const CommandInfo *AllCommands[] = {
    &ShowInfo,    &TopInfo,   &DiffInfo,   &TraceInfo,
    &ExplainInfo, &CheckInfo, &RecordInfo, &GraphInfo};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_COMMANDS_COMMAND_H

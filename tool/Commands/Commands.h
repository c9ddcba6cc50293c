//===- Commands.h - The subcommands -----------------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_COMMANDS_COMMANDS_H
#define IRSUMMARY_TOOL_COMMANDS_COMMANDS_H

#include "Report/Output.h"
#include "System/Invocation.h"

namespace irsummary {

struct Command {
  StringRef Name;
  Place Where; ///< Picks its options.
  StringRef Purpose;
  StringRef Usage;    ///< A line for each form.
  StringRef Examples; ///< Likewise.
  Error (*Run)(Invocation &);
};

extern const Command ShowCommand, TopCommand, DiffCommand, TraceCommand,
    CheckCommand, RecordCommand, GraphCommand;

inline constexpr const Command *AllCommands[] = {
    &ShowCommand,  &TopCommand,    &DiffCommand, &TraceCommand,
    &CheckCommand, &RecordCommand, &GraphCommand};

/// For when no function was selected: an earlier --output file must not pass
/// for the result.
inline Error writeNothing(Invocation &Call) {
  if (Output::isFolder(Call.Opts.Output))
    return Error::success();
  return Call.writeResult([](raw_ostream &, const Style &) {});
}

} // namespace irsummary

#endif // IRSUMMARY_TOOL_COMMANDS_COMMANDS_H

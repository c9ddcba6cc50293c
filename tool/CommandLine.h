//===- CommandLine.h - Arguments and help -----------------------*- C++ -*-===//
//
// LLVM's cl:: parser is not used: libLLVM registers thousands of options with
// it, which would show in help and suggestions, and it exits with status 1.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_COMMANDLINE_H
#define IRSUMMARY_TOOL_COMMANDLINE_H

#include "Commands/Command.h"

namespace irsummary {

/// Parses the \p Arguments that follow the name of \p Info into \p Cmd. Returns
/// false if they ask for help instead.
Expected<bool> parseArguments(const CommandInfo &Info, Command &Cmd,
                              ArrayRef<StringRef> Arguments);

bool asksForHelp(StringRef Word);
void printOverview(raw_ostream &OS);
void printHelp(raw_ostream &OS, const CommandInfo &Info);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_COMMANDLINE_H

//===- CommandLine.h - Arguments and help -----------------------*- C++ -*-===//
//
// LLVM's cl:: parser is not used: libLLVM registers thousands of options with
// it, which would show in help and suggestions, and it exits with status 1.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_COMMANDLINE_H
#define IRSUMMARY_TOOL_COMMANDLINE_H

#include "Commands/Commands.h"

namespace irsummary {

/// Parses what follows the name of \p Cmd.
Expected<Invocation> parseArguments(const Command &Cmd,
                                    ArrayRef<StringRef> Arguments);

void printOverview(raw_ostream &OS);
void printHelp(raw_ostream &OS, const Command &Cmd);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_COMMANDLINE_H

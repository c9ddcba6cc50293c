//===- Pages.h - Draws a page's graphs and writes it ------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_COMMANDS_PAGES_H
#define IRSUMMARY_TOOL_COMMANDS_PAGES_H

#include "Commands/Commands.h"
#include "Report/Page/Views.h"

namespace irsummary {

/// Writes \p P as the result of \p Call, with graphs for its first functions.
/// For the others it names \p Command, which is "graph" or else the command
/// that made the page. See Invocation::writeResult() for \p Subject.
Error publish(Invocation &Call, Page P, StringRef Command,
              StringRef Subject = "ir-summary");

} // namespace irsummary

#endif // IRSUMMARY_TOOL_COMMANDS_PAGES_H

//===- Invocation.h - One run of the tool -----------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_SYSTEM_INVOCATION_H
#define IRSUMMARY_TOOL_SYSTEM_INVOCATION_H

#include "Model/Options.h"
#include "Report/Table.h"

namespace irsummary {

struct Invocation {
  Options Opts;
  std::vector<std::string> Inputs;
  std::vector<std::string> Trailing; ///< What follows "--".

  /// The files that --output must not replace.
  std::vector<std::string> FilesRead;
  /// The exit status, unless the command fails outright.
  int Status = 0;

  unsigned jobs() const;
  /// The first few inputs, for a title or a message.
  std::string inputNames() const;

  /// Prints \p E and goes on; the exit status will be 2.
  void reportBadInput(Error E);

  /// Writes what \p Print prints to standard output, or replaces the --output
  /// file with it, whole or not at all. In a folder, the file is named after
  /// \p Subject.
  Error writeResult(function_ref<void(raw_ostream &, const Style &)> Print,
                    StringRef Subject = "ir-summary");
};

/// Prints "ir-summary: error: ..." to standard error.
void printError(Error E);

/// An error that printError() has nothing to add to.
inline Error alreadyReported() { return makeError(""); }

} // namespace irsummary

#endif // IRSUMMARY_TOOL_SYSTEM_INVOCATION_H

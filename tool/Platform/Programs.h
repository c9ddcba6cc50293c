//===- Programs.h - Running another program ---------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_PLATFORM_PROGRAMS_H
#define IRSUMMARY_TOOL_PLATFORM_PROGRAMS_H

#include "Support/LLVM.h"
#include <chrono>
#include <string>
#include <vector>

namespace irsummary {

using Deadline = std::chrono::steady_clock::time_point;

struct Launch {
  /// The program, as a path or a name to look up, and then its arguments.
  std::vector<std::string> Words;
  /// "NAME=VALUE" for each variable to set in its environment.
  std::vector<std::string> Settings = {};
  /// Files for its standard streams. Where one is empty, it shares ours.
  std::string Stdin = {}, Stdout = {}, Stderr = {};
  /// When to kill it.
  Deadline End = Deadline::max();
  std::string Folder = {}; ///< Where to run it, if not here.
};

/// Runs a program and returns its status as a shell would: 128 + N after signal
/// N. Signals that a ScratchFolder holds back are passed on to it. Thread-safe.
Expected<int> runProgram(const Launch &How);

/// Runs a program in place of this process, whose environment gets \p Settings.
/// Returns only if that fails.
Error replaceProcess(const std::string &Program,
                     ArrayRef<std::string> Arguments,
                     ArrayRef<std::string> Settings = {});

/// What a program prints on its standard output. Fails unless its status is 0,
/// with the first line of its standard error.
Expected<std::string> outputOf(Launch How);

/// \p Word as a shell must be given it, in printable text.
std::string quoteForShell(StringRef Word);

inline bool diedOfSignal(int Status) { return Status > 128; }

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_PROGRAMS_H

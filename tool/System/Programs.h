//===- Programs.h - Finding and running other programs ----------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_SYSTEM_PROGRAMS_H
#define IRSUMMARY_TOOL_SYSTEM_PROGRAMS_H

#include "Support/LLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include <chrono>
#include <optional>

namespace irsummary {

/// A program of the LLVM that we were built for, such as "clang".
Expected<std::string> findLLVMProgram(StringRef Name);

/// Our own plugin, in the build tree or where it is installed.
Expected<std::string> findPlugin();

/// \p Words as posix_spawn takes them.
std::vector<char *> toArgv(ArrayRef<std::string> Words);

using Deadline = std::chrono::steady_clock::time_point;

struct Launch {
  /// A "NAME=VALUE" to add to the program's environment.
  std::string Setting = {};
  std::optional<StringRef> Input = {};
  /// When to kill it.
  Deadline End = Deadline::max();
  /// Where to keep its messages, if they are not for our standard error.
  std::string *Messages = nullptr;
};

/// Runs \p Arguments, the first of which is the program's path, and returns
/// its standard output.
Expected<std::unique_ptr<llvm::MemoryBuffer>>
outputOf(ArrayRef<std::string> Arguments, const Launch &How);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_SYSTEM_PROGRAMS_H

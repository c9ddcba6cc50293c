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

using Deadline = std::chrono::steady_clock::time_point;

/// Runs \p Arguments, the first of which is the program's path, and returns
/// its standard output. Its messages go to our standard error. \p Setting is a
/// "NAME=VALUE" to add to its environment. It reads \p Input, if given, and
/// is killed at \p End.
Expected<std::unique_ptr<llvm::MemoryBuffer>>
outputOf(ArrayRef<std::string> Arguments, StringRef Setting = "",
         std::optional<StringRef> Input = std::nullopt,
         Deadline End = Deadline::max());

} // namespace irsummary

#endif // IRSUMMARY_TOOL_SYSTEM_PROGRAMS_H

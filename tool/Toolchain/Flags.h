//===- Flags.h - Reading and editing a compiler's flags ---------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_FLAGS_H
#define IRSUMMARY_TOOL_TOOLCHAIN_FLAGS_H

#include "Support/LLVM.h"
#include <string>
#include <vector>

namespace irsummary {

using Words = std::vector<std::string>;

/// \p Text split as a response file is.
Words splitWords(StringRef Text);
/// \p Text split as a shell would, but without any expansion.
Words splitShellWords(StringRef Text);

/// \p Flags with the contents of each "@file" in its place. The files are
/// looked up from \p Folder. One that cannot be read is left for the compiler
/// to report.
Words expandResponseFiles(ArrayRef<std::string> Flags, StringRef Folder = "");

/// \p Flags without those that name a dependency file, which belongs to the
/// user's build. Any other by-product is named after the output.
Words withoutDependencyFile(ArrayRef<std::string> Flags);

/// What opt must be told so that its passes behave as they would in clang.
Words flagsForOpt(ArrayRef<std::string> Flags);

/// Those of \p Flags that only shape clang's own pipeline, and so do nothing if
/// opt runs another.
Words flagsWithoutEffect(ArrayRef<std::string> Flags);

/// Whether \p Flags give clang or rustc an optimisation level.
bool hasLevel(ArrayRef<std::string> Flags);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_FLAGS_H

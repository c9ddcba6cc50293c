//===- Compat.h - Differences between LLVM versions in the tool -*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_PLATFORM_COMPAT_H
#define IRSUMMARY_TOOL_PLATFORM_COMPAT_H

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Program.h"
#include <optional>

namespace irsummary {

/// The type that sys::ExecuteNoWait() takes for a redirection.
#if LLVM_VERSION_MAJOR >= 16
using Redirect = std::optional<llvm::StringRef>;
#else
using Redirect = llvm::Optional<llvm::StringRef>;
#endif

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_COMPAT_H

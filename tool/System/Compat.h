//===- Compat.h - Differences between LLVM versions in the tool -*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_SYSTEM_COMPAT_H
#define IRSUMMARY_TOOL_SYSTEM_COMPAT_H

#include "llvm/Config/llvm-config.h"

namespace irsummary {

inline constexpr bool LLDLoadsPlugins = LLVM_VERSION_MAJOR >= 15;

} // namespace irsummary

#endif // IRSUMMARY_TOOL_SYSTEM_COMPAT_H

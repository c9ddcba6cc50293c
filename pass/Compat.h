//===- Compat.h - Differences between LLVM versions in plugins --*- C++ -*-===//

#ifndef IRSUMMARY_COMPAT_H
#define IRSUMMARY_COMPAT_H

#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22
#include "llvm/Plugins/PassPlugin.h" // IWYU pragma: export
#else
#include "llvm/Passes/PassPlugin.h" // IWYU pragma: export
#endif

#endif // IRSUMMARY_COMPAT_H

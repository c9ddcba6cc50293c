//===- Compat.h - Differences between LLVM versions in plugins --*- C++ -*-===//

#ifndef IRSUMMARY_COMPAT_H
#define IRSUMMARY_COMPAT_H

#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22
#include "llvm/Plugins/PassPlugin.h" // IWYU pragma: export
#else
#include "llvm/Passes/PassPlugin.h" // IWYU pragma: export
#endif

#if LLVM_VERSION_MAJOR < 19
#include "llvm/ADT/Hashing.h"
// Later hosts lack this variable, and the loader would refuse the plugin before
// it could name the two versions. A host that has it overrides this one.
// NOLINTNEXTLINE(misc-definitions-in-headers)
[[gnu::weak]] uint64_t llvm::hashing::detail::fixed_seed_override;
#endif

#endif // IRSUMMARY_COMPAT_H

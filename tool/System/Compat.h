//===- Compat.h - Differences between LLVM versions in the tool -*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_SYSTEM_COMPAT_H
#define IRSUMMARY_TOOL_SYSTEM_COMPAT_H

#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Target/TargetOptions.h"

namespace irsummary {

/// Whether opt gives a module that has no data layout that of its target.
inline constexpr bool InfersDataLayout = LLVM_VERSION_MAJOR >= 18;

inline constexpr bool LLDLoadsPlugins = LLVM_VERSION_MAJOR >= 15;

/// The machine that opt optimises \p M for; null if it has no known target.
inline std::unique_ptr<llvm::TargetMachine>
createTargetMachine(const llvm::Module &M) {
  std::string Unused;
  const llvm::Target *Target =
      llvm::TargetRegistry::lookupTarget(M.getTargetTriple(), Unused);
#if LLVM_VERSION_MAJOR >= 18
  constexpr auto Level = llvm::CodeGenOptLevel::None;
#else
  constexpr auto Level = llvm::CodeGenOpt::None;
#endif
  return std::unique_ptr<llvm::TargetMachine>(
      Target ? Target->createTargetMachine(M.getTargetTriple(), "", "", {}, {},
                                           {}, Level)
             : nullptr);
}

} // namespace irsummary

#endif // IRSUMMARY_TOOL_SYSTEM_COMPAT_H

//===- Compat.h - Differences between LLVM versions in passes ---*- C++ -*-===//

#ifndef IRSUMMARY_PASSES_COMPAT_H
#define IRSUMMARY_PASSES_COMPAT_H

#include "llvm/ADT/Any.h"
#include "llvm/Config/llvm-config.h"

namespace irsummary {

/// The IR unit in an instrumentation callback's argument, if it is a \p T.
template <typename T> const T *unitAs(const llvm::Any &IR) {
#if LLVM_VERSION_MAJOR >= 16
  const auto *Unit = llvm::any_cast<const T *>(&IR);
  return Unit ? *Unit : nullptr;
#else
  return llvm::any_isa<const T *>(IR) ? llvm::any_cast<const T *>(IR) : nullptr;
#endif
}

/// Calls \p Notice when \p PB builds the pipeline of a full LTO link.
template <typename Builder, typename Fn>
void onFullLTOPipeline([[maybe_unused]] Builder &PB,
                       [[maybe_unused]] const Fn &Notice) {
#if LLVM_VERSION_MAJOR >= 15
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(Notice);
#endif
}

} // namespace irsummary

#endif // IRSUMMARY_PASSES_COMPAT_H

//===- DebugInfo.h - Reading locations --------------------------*- C++ -*-===//
//
// The tool does not verify what it reads, so these trust nothing that only the
// verifier checks.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_SOURCE_DEBUGINFO_H
#define IRSUMMARY_ANALYSIS_SOURCE_DEBUGINFO_H

#include "Support/LLVM.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instruction.h"

namespace irsummary {

/// How many scopes or inlined calls are followed. Invalid ones can form a
/// cycle.
inline constexpr unsigned DeepestScope = 4096;

inline const llvm::DILocation *locationOf(const llvm::Instruction &I) {
  return llvm::dyn_cast_or_null<llvm::DILocation>(
      I.getDebugLoc().getAsMDNode());
}

/// The call through which \p L was inlined, or null.
inline const llvm::DILocation *callerOf(const llvm::DILocation &L) {
  return llvm::dyn_cast_or_null<llvm::DILocation>(L.getRawInlinedAt());
}

/// Each of these gives null if there is none.
const llvm::DIFile *fileOf(const llvm::Metadata *Scope);
const llvm::DISubprogram *functionOf(const llvm::DILocation &L);
const llvm::DISubprogram *subprogramOf(const llvm::Function &F);
/// Where the front end says that the loop with this latch starts.
const llvm::DILocation *loopStart(const llvm::BasicBlock &Latch);
const llvm::DILocation *firstLine(const llvm::BasicBlock &BB);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SOURCE_DEBUGINFO_H

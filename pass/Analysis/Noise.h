//===- Noise.h - What is not part of a function's meaning -------*- C++ -*-===//
//
// Fingerprints and listings must leave out the same things, or a function would
// be changed and have no hunk.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_NOISE_H
#define IRSUMMARY_ANALYSIS_NOISE_H

#include "Support/Symbols.h"
#include "llvm/IR/Metadata.h"

namespace irsummary {

inline bool isDebugAttachment(StringRef Kind) {
  return Kind == "dbg" || Kind == "DIAssignID" || Kind == "heapallocsite" ||
         Kind == "srcloc";
}

/// Whether the ".N" at the end of a symbol that is not local is part of its
/// name. LLVM picks such numbers only for what was local to its file.
inline bool keepsNumber(StringRef Symbol) { return !isPromoted(Symbol); }

/// Whether \p N is the TBAA node of a type that the programmer named. Built-in
/// types are the root's child, "omnipotent char", and the children of that.
inline bool isUserType(const llvm::MDNode &N) {
  using namespace llvm;
  auto ParentOf = [](const MDNode *Type) -> const MDNode * {
    return Type && Type->getNumOperands() >= 3 &&
                   isa_and_nonnull<MDString>(Type->getOperand(0)) &&
                   isa_and_nonnull<ConstantAsMetadata>(Type->getOperand(2))
               ? dyn_cast_or_null<MDNode>(Type->getOperand(1))
               : nullptr;
  };
  return ParentOf(&N) &&
         (N.getNumOperands() > 3 || ParentOf(ParentOf(ParentOf(&N))) ||
          startsWith(cast<MDString>(N.getOperand(0))->getString(), "_ZTS"));
}

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_NOISE_H

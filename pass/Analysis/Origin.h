//===- Origin.h - Which module this is, and at which stage ------*- C++ -*-===//
//
// No flag says which stage of a link-time optimised build a module is in. The
// callers gather the evidence that they have, and only this file weighs it.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_ORIGIN_H
#define IRSUMMARY_ANALYSIS_ORIGIN_H

#include "Model/Summary.h"
#include <variant>

namespace llvm {
class Module;
} // namespace llvm

namespace irsummary {

/// The user named the passes, which are then no part of a build.
struct NoBuild {};

/// The module was read as text, so it has only its own flags to go by.
struct TextFile {};

/// The extension points that fired while a host built its default pipeline.
struct DefaultPipeline {
  bool HasStart = false; ///< A link's pipeline has none.
  bool HasVectorizer = false;
  std::string Level; ///< Such as "O2".
};

struct BitcodeFile {
  bool HasSummary = false;
  bool IsThin = false;
  /// Whether it lies in an object file or an archive, for a linker to find.
  bool IsPackaged = false;
};

using StageEvidence =
    std::variant<NoBuild, TextFile, DefaultPipeline, BitcodeFile>;

Origin originOf(const llvm::Module &M, const StageEvidence &Evidence);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_ORIGIN_H

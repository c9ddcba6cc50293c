//===- MetadataHasher.h - Hashes of metadata other than debug info --------===//
//
// Metadata is hashed by its content, so that its numbering does not matter. But
// a distinct node, such as an alias scope, means something only by being
// itself. Those are numbered in the order in which each function first uses
// them.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_METADATAHASHER_H
#define IRSUMMARY_ANALYSIS_METADATAHASHER_H

#include "Analysis/ContentHasher.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace irsummary {

class MetadataHasher {
public:
  explicit MetadataHasher(ContentHasher &Contents) : Contents(Contents) {}

  void beginFunction() {
    InFunction.clear();
    DistinctNodes = 0;
  }

  /// These give 0 if nothing but debug info is attached.
  uint64_t hashAttachments(const llvm::Instruction &I);
  uint64_t hashAttachments(const llvm::Function &F);

  uint64_t hash(const llvm::Metadata *MD);

private:
  uint64_t hashAttached(const llvm::LLVMContext &Ctx);
  uint64_t hashKind(unsigned Kind, const llvm::LLVMContext &Ctx);
  uint64_t hashLoopID(const llvm::MDNode &ID);
  uint64_t hashNode(const llvm::MDNode &N);

  ContentHasher &Contents;
  /// The nodes whose hash holds in any function, and those that lead to a
  /// distinct one.
  llvm::DenseMap<const llvm::MDNode *, uint64_t> Anywhere, InFunction;
  unsigned DistinctNodes = 0;
  /// Goes up whenever a hash depends on InFunction.
  unsigned LocalUses = 0;
  std::vector<uint64_t> Kinds; ///< 0 for a kind of debug info.
  SmallVector<std::pair<unsigned, llvm::MDNode *>, 8> Attached;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_METADATAHASHER_H

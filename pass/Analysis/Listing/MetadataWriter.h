//===- MetadataWriter.h - Metadata in a listing -----------------*- C++ -*-===//
//
// Metadata is spelt by content, because its numbers depend on the rest of the
// module. Alias scopes, their domains and access groups have no content that
// matters, so they are locals of the listing: `!noalias !{!d0:!s1}` names scope
// 1, which is in domain 0.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_LISTING_METADATAWRITER_H
#define IRSUMMARY_ANALYSIS_LISTING_METADATAWRITER_H

#include "Analysis/Listing/ConstantWriter.h"

namespace llvm {
class MDNode;
class Metadata;
} // namespace llvm

namespace irsummary {

class MetadataWriter {
public:
  using Attachment = std::pair<unsigned, llvm::MDNode *>;

  explicit MetadataWriter(ConstantWriter &Constants) : Constants(Constants) {}

  /// Drops whatever a pass may have changed since the last function.
  void beginFunction() { Transient.clear(); }

  /// Appends those of \p All that are not debug info, each after \p Separator.
  void writeAttachments(Phrase &Out, llvm::MutableArrayRef<Attachment> All,
                        StringRef Separator);

  /// Appends \p MD, which lies \p Depth nodes below an instruction.
  void write(Phrase &Out, const llvm::Metadata *MD, unsigned Depth = 0);

  /// Appends a list of alias scopes.
  void writeScopes(Phrase &Out, const llvm::MDNode &List);

private:
  void writeNode(Phrase &Out, const llvm::MDNode &N, unsigned Depth);
  void writeAccessTag(Phrase &Out, const llvm::MDNode &Tag);
  void writeFieldTags(Phrase &Out, const llvm::MDNode &Fields);
  void learnKinds(llvm::LLVMContext &Context);

  struct Kind {
    std::string Name; ///< With its '!'.
    bool IsDebugInfo;
  };

  ConstantWriter &Constants;
  std::vector<Kind> Kinds;
  /// By node and depth. A context never frees a node that IR has referred to.
  llvm::DenseMap<std::pair<const llvm::MDNode *, unsigned>, Phrase> Lasting,
      Transient;
  llvm::DenseMap<const llvm::MDNode *, Phrase> AccessTags;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_LISTING_METADATAWRITER_H

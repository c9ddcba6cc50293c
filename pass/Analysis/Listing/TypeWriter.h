//===- TypeWriter.h - Types and attributes in a listing ---------*- C++ -*-===//
//
// Types, attribute sets and calling conventions live as long as their context
// and are few, so each is spelt once.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_LISTING_TYPEWRITER_H
#define IRSUMMARY_ANALYSIS_LISTING_TYPEWRITER_H

#include "Analysis/Listing/Phrase.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Attributes.h"

namespace irsummary {

/// A phrase that one of these functions returns is valid until the next call.
class TypeWriter {
public:
  /// Every pointer is a `ptr`, since a pointee type makes no difference.
  const Phrase &type(llvm::Type *T);

  /// What the name of \p T stands for, with nested structs spelt out too.
  const Phrase &structure(llvm::Type *T);

  /// The attributes, each after a space.
  const Phrase &attributes(llvm::AttributeSet Set);

  /// A space and the convention's keyword; nothing for C's.
  const Phrase &callingConvention(unsigned ID, llvm::LLVMContext &Context);

private:
  Phrase compose(llvm::Type *T, bool NameStructs);

  llvm::DenseMap<llvm::Type *, Phrase> Types, Structures;
  llvm::DenseMap<llvm::AttributeSet, Phrase> Attributes;
  llvm::DenseMap<unsigned, Phrase> Conventions;
  Phrase Nothing;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_LISTING_TYPEWRITER_H

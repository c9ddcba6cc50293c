//===- MetadataHasher.cpp - Hashes of metadata other than debug info ------===//

#include "Analysis/MetadataHasher.h"
#include "Analysis/Noise.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Metadata.h"

using namespace llvm;

namespace irsummary {

/// Every node but a plain tuple is debug info.
static bool isDebugInfo(const Metadata *MD) {
  return isa_and_nonnull<MDNode>(MD) && !isa<MDTuple>(MD);
}

uint64_t MetadataHasher::hashNode(const MDNode &N) {
  if (auto It = Anywhere.find(&N); It != Anywhere.end())
    return It->second;
  // A node is entered before its operands are hashed, which ends any cycle.
  uint64_t Identity = N.isDistinct() ? DistinctNodes + 1 : 0;
  if (auto [It, IsNew] = InFunction.try_emplace(&N, Identity); !IsNew) {
    ++LocalUses;
    return It->second;
  }
  unsigned UsesBefore = LocalUses;
  DistinctNodes += N.isDistinct();
  LocalUses += N.isDistinct();

  Hash H;
  H.add(Identity);
  // The string in an alias scope is the name of a value.
  for (const MDOperand &Operand : drop_begin(N.operands(), isUserType(N)))
    if (!isDebugInfo(Operand) &&
        !(N.isDistinct() && isa_and_nonnull<MDString>(Operand)))
      H.add(hash(Operand));
  return (LocalUses == UsesBefore ? Anywhere : InFunction)[&N] = H.value();
}

uint64_t MetadataHasher::hash(const Metadata *MD) {
  if (const auto *Tuple = dyn_cast_or_null<MDTuple>(MD))
    return hashNode(*Tuple);
  if (const auto *String = dyn_cast_or_null<MDString>(MD))
    return hashOf(String->getString());
  SideHashes Ignored;
  if (const auto *Wrapped = dyn_cast_or_null<ConstantAsMetadata>(MD))
    return Contents.hash(*Wrapped->getValue(), Ignored);
  return 0;
}

/// With -g, every loop has an ID for the sake of its location. So an ID has no
/// identity here, and one without properties counts as none.
uint64_t MetadataHasher::hashLoopID(const MDNode &ID) {
  uint64_t Result = 0;
  for (const MDOperand &Operand : ID.operands())
    if (Operand != &ID && !isDebugInfo(Operand))
      Result = hashOf(Result, hash(Operand));
  return Result;
}

uint64_t MetadataHasher::hashKind(unsigned Kind, const LLVMContext &Ctx) {
  if (Kind < Kinds.size())
    return Kinds[Kind];
  SmallVector<StringRef, 64> Names;
  Ctx.getMDKindNames(Names);
  for (StringRef Name : drop_begin(Names, Kinds.size()))
    Kinds.push_back(isDebugAttachment(Name) ? 0 : hashOf(Name));
  return Kinds[Kind];
}

uint64_t MetadataHasher::hashAttached(const LLVMContext &Ctx) {
  // A sum, because the order of custom kinds depends on which came first.
  uint64_t Sum = 0;
  for (auto [Kind, Node] : Attached)
    if (uint64_t Name = hashKind(Kind, Ctx))
      if (uint64_t Value =
              Kind == LLVMContext::MD_loop ? hashLoopID(*Node) : hash(Node))
        Sum += hashOf(Name, Value);
  return Sum;
}

uint64_t MetadataHasher::hashAttachments(const Instruction &I) {
  Attached.clear();
  I.getAllMetadataOtherThanDebugLoc(Attached);
  return hashAttached(I.getContext());
}

uint64_t MetadataHasher::hashAttachments(const Function &F) {
  Attached.clear();
  F.getAllMetadata(Attached);
  return hashAttached(F.getContext());
}

} // namespace irsummary

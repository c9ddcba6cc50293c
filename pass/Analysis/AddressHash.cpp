//===- AddressHash.cpp - A quick sign that a function is untouched --------===//

#include "Analysis/AddressHash.h"
#include "Support/Hash.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace irsummary {

/// What a pass can change in \p I without replacing it, besides its operands.
static uint64_t settingsOf(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return Log2(Load->getAlign()) << 8 | unsigned(Load->getOrdering());
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return Log2(Store->getAlign()) << 8 | unsigned(Store->getOrdering());
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return uintptr_t(Call->getAttributes().getRawPointer()) +
           Call->getCallingConv();
  if (const auto *Compare = dyn_cast<CmpInst>(&I))
    return Compare->getPredicate();
  if (const auto *Slot = dyn_cast<AllocaInst>(&I))
    return Log2(Slot->getAlign());
  if (const auto *Phi = dyn_cast<PHINode>(&I))
    return hash_combine_range(Phi->block_begin(), Phi->block_end());
  return 0;
}

uint64_t hashAddresses(const Function &F) {
  Hash H;
  H.add(uintptr_t(F.getAttributes().getRawPointer()))
      .add(F.getLinkage() << 16 | F.getCallingConv() << 4 |
           F.isDSOLocal() << 2 | unsigned(F.getUnnamedAddr()))
      .add(F.hasMetadata());
  for (const BasicBlock &BB : F)
    for (const Instruction &I : BB) {
      QuickHash Own(uintptr_t(&I) + I.hasMetadataOtherThanDebugLoc());
      Own.add(I.getRawSubclassOptionalData()).add(settingsOf(I));
      for (const Value *Operand : I.operand_values())
        Own.add(uintptr_t(Operand));
      H.add(Own.value());
    }
  return H.value();
}

} // namespace irsummary

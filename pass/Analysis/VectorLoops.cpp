//===- VectorLoops.cpp - Which loops do several iterations at a time ------===//

#include "Analysis/VectorLoops.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

const MDNode *loopProperty(const BasicBlock &Latch, StringRef Property) {
  if (const MDNode *ID = Latch.back().getMetadata(LLVMContext::MD_loop))
    for (const MDOperand &Operand : ID->operands())
      if (const auto *Hint = dyn_cast_or_null<MDNode>(Operand.get());
          Hint && Hint->getNumOperands())
        if (const auto *Name = dyn_cast_or_null<MDString>(Hint->getOperand(0));
            Name && Name->getString() == Property)
          return Hint;
  return nullptr;
}

bool InnermostLoop::isMarkedVectorized() const {
  return loopProperty(*Latch, "llvm.loop.isvectorized");
}

/// The vectoriser's main loop always counts from 0. Its remainders, scalar or
/// vector, resume from where that ended.
static bool countsFromZero(const InnermostLoop &L) {
  for (const PHINode &Phi : L.Header->phis())
    for (const Use &In : Phi.incoming_values())
      if (const auto *Start = dyn_cast<ConstantInt>(In);
          Start && Start->isZero() && Phi.getType()->isIntegerTy() &&
          !L.Contains(Phi.getIncomingBlock(In)))
        return true;
  return false;
}

/// The unroller's remainder runs "count & 7" times, or the like.
static bool runsForLeftovers(const InnermostLoop &L) {
  const Instruction &Branch = L.Latch->back();
  const auto *Test = Branch.getNumOperands()
                         ? dyn_cast<ICmpInst>(Branch.getOperand(0))
                         : nullptr;
  return Test && any_of(Test->operands(), [&](const Value *Bound) {
           constexpr unsigned LargestFactor = 64;
           const auto *Op = dyn_cast<BinaryOperator>(Bound);
           const auto *N =
               Op ? dyn_cast<ConstantInt>(Op->getOperand(1)) : nullptr;
           return N && N->getValue().ule(LargestFactor) &&
                  (Op->getOpcode() == Instruction::And ||
                   Op->getOpcode() == Instruction::URem) &&
                  !L.Contains(Op->getParent());
         });
}

bool InnermostLoop::isRemainder() const {
  return (isMarkedVectorized() && !countsFromZero(*this)) ||
         (loopProperty(*Latch, "llvm.loop.unroll.disable") &&
          runsForLeftovers(*this));
}

/// Whether \p Index is a counter of \p L, or an extension of one, that goes up
/// or down by \p Least or more.
static bool isStridedCounter(const Value *Index, uint64_t Least,
                             const InnermostLoop &L) {
  if (isa<SExtInst, ZExtInst>(Index))
    Index = cast<Instruction>(Index)->getOperand(0);
  const auto *Phi = dyn_cast<PHINode>(Index);
  return Phi && Phi->getParent() == L.Header &&
         any_of(Phi->incoming_values(), [&](const Value *Next) {
           const auto *Add = dyn_cast<BinaryOperator>(Next);
           const auto *Step =
               Add ? dyn_cast<ConstantInt>(Add->getOperand(1)) : nullptr;
           return Step && Add->getOpcode() == Instruction::Add &&
                  Add->getOperand(0) == Phi &&
                  Step->getValue().abs().uge(Least);
         });
}

/// Whether \p Address steps through an array, and does not follow links.
static bool walksArray(const Value *Address, const InnermostLoop &L) {
  auto Varies = [&](const Value *V) {
    const auto *I = dyn_cast<Instruction>(V);
    return I && L.Contains(I->getParent());
  };
  constexpr unsigned LongestChain = 4;
  for (unsigned Step = 0; Step != LongestChain && Varies(Address); ++Step) {
    if (const auto *Phi = dyn_cast<PHINode>(Address))
      return any_of(Phi->incoming_values(), [&](const Value *Next) {
        return Varies(Next) && isa<GetElementPtrInst, BitCastInst>(Next);
      });
    if (!isa<GetElementPtrInst, BitCastInst>(Address))
      return false;
    const auto *Offset = cast<Instruction>(Address);
    if (any_of(drop_begin(Offset->operand_values()), Varies))
      return true;
    Address = Offset->getOperand(0);
  }
  return false;
}

/// Whether \p Access is of a scalar type, going by its TBAA. clang gives SIMD
/// types that of char.
static bool wasScalar(const Instruction &Access) {
  const MDNode *Tag = Access.getMetadata(LLVMContext::MD_tbaa);
  const auto *Type = Tag && Tag->getNumOperands() > 1
                         ? dyn_cast_or_null<MDNode>(Tag->getOperand(1))
                         : nullptr;
  const auto *Name = Type && Type->getNumOperands()
                         ? dyn_cast_or_null<MDString>(Type->getOperand(0))
                         : nullptr;
  return Name && Name->getString() != "omnipotent char";
}

/// Whether \p I is a vector load or store that the programmer wrote, to go
/// through an array several elements at a time.
static bool isHandWrittenAccess(const Instruction &I, const InnermostLoop &L) {
  // Masked accesses, and those that only one processor has.
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I)) {
    auto IsVector = [](const Value *V) { return V->getType()->isVectorTy(); };
    return (IsVector(Call) || any_of(Call->args(), IsVector)) &&
           any_of(Call->args(), [&](const Value *V) {
             return V->getType()->isPointerTy() && walksArray(V, L);
           });
  }
  const auto *Load = dyn_cast<LoadInst>(&I);
  const auto *Store = dyn_cast<StoreInst>(&I);
  if (!Load && !Store)
    return false;
  Type *Accessed = (Load ? Load : Store->getValueOperand())->getType();
  const Value *Address = getLoadStorePointerOperand(&I);
  if (!Accessed->isVectorTy() || !walksArray(Address, L))
    return false;

  uint64_t Bits = Accessed->getPrimitiveSizeInBits().getKnownMinValue();
  if (const auto *GEP =
          dyn_cast<GetElementPtrInst>(Address->stripPointerCasts())) {
    Type *Element = GEP->getResultElementType();
    const Value *Index = GEP->getOperand(GEP->getNumOperands() - 1);
    // The fields of one struct belong to one iteration.
    if (Element->isStructTy() ||
        (GEP->getSourceElementType()->isStructTy() && isa<Constant>(Index)))
      return false;
    uint64_t Size = Element->getPrimitiveSizeInBits().getKnownMinValue();
    if (Size && Size < Bits && isStridedCounter(Index, Bits / Size, L))
      return true;
  }
  // Accesses that LLVM has merged keep the type and, as a rule, the alignment
  // of one element. SIMD types ask for a whole register's, or for none.
  constexpr uint64_t SmallestRegister = 128;
  uint64_t Alignment = (Load ? Load->getAlign() : Store->getAlign()).value();
  return Bits >= SmallestRegister && !wasScalar(I) &&
         (Alignment == 1 || 8 * Alignment >= Bits);
}

bool InnermostLoop::isVector() const {
  if (VectorBlocks.empty() || isRemainder())
    return false;
  return isMarkedVectorized() ||
         any_of(VectorBlocks, [&](const BasicBlock *BB) {
           return any_of(*BB, [&](const Instruction &I) {
             return isHandWrittenAccess(I, *this);
           });
         });
}

unsigned InnermostLoop::widestVector() const {
  const DataLayout &DL = Header->getModule()->getDataLayout();
  uint64_t Widest = 0;
  auto Consider = [&](const Value *V) {
    if (V->getType()->isVectorTy())
      Widest = std::max<uint64_t>(
          Widest, DL.getTypeSizeInBits(V->getType()).getKnownMinValue());
  };
  for (const BasicBlock *BB : VectorBlocks)
    for (const Instruction &I : *BB) {
      Consider(&I);
      for_each(I.operand_values(), Consider);
    }
  return std::min<uint64_t>(Widest, INT32_MAX);
}

ElementCount InnermostLoop::lanes() const {
  // Interleaved fields are loaded and stored as one wider vector, by way of
  // shuffles. So the other instructions have more say.
  SmallMapVector<std::pair<unsigned, unsigned>, unsigned, 4> Votes;
  for (const BasicBlock *BB : VectorBlocks)
    for (const Instruction &I : *BB) {
      const Value *V = isa<StoreInst>(I) ? I.getOperand(0) : &I;
      if (const auto *T = dyn_cast<VectorType>(V->getType()))
        Votes[{T->getElementCount().getKnownMinValue(),
               T->getElementCount().isScalable()}] +=
            isa<LoadInst, StoreInst, ShuffleVectorInst, BitCastInst>(I) ? 1
                                                                        : 1000;
    }
  if (Votes.empty())
    return ElementCount::getFixed(0);
  auto [Count, Scalable] =
      std::max_element(Votes.begin(), Votes.end(), less_second())->first;
  return ElementCount::get(Count, Scalable);
}

} // namespace irsummary

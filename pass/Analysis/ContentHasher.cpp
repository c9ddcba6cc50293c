//===- ContentHasher.cpp - Hashes of what instructions refer to -----------===//

#include "Analysis/ContentHasher.h"
#include "Analysis/Compat.h"
#include "Analysis/Noise.h"
#include "Model/State.h"
#include "Support/Symbols.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace irsummary {

// LLVM's enumerations shift between versions, so kinds are hashed as words.

uint64_t ContentHasher::hashType(const Type *T) {
  if (auto It = Types.find(T); It != Types.end())
    return It->second;
  Hash H;
  if (T->isPointerTy())
    return Types[T] = hashOf("ptr", T->getPointerAddressSpace());
  if (const auto *Struct = dyn_cast<StructType>(T)) {
    H.add("struct").add(Struct->isPacked()).add(Struct->isOpaque());
  } else if (const auto *Array = dyn_cast<ArrayType>(T)) {
    H.add("array").add(Array->getNumElements());
  } else if (const auto *Vector = dyn_cast<VectorType>(T)) {
    ElementCount Lanes = Vector->getElementCount();
    H.add("vector").add(Lanes.getKnownMinValue()).add(Lanes.isScalable());
  } else if (const auto *Signature = dyn_cast<FunctionType>(T)) {
    H.add("function").add(Signature->isVarArg());
  } else {
    std::string Text;
    raw_string_ostream(Text) << *T;
    H.add(Text);
  }
  for (const Type *Part : T->subtypes())
    H.add(hashType(Part));
  return Types[T] = H.value();
}

uint64_t ContentHasher::hashAttributes(AttributeSet Set) {
  auto [It, IsNew] = AttributeSets.try_emplace(Set);
  // A sum, because their order depends on the version of LLVM.
  if (IsNew)
    for (Attribute A : Set)
      It->second +=
          A.isTypeAttribute() && A.getValueAsType()
              ? hashOf(Attribute::getNameFromAttrKind(A.getKindAsEnum()),
                       hash(A.getValueAsType()))
              : hashOf(A.getAsString());
  return It->second;
}

uint64_t ContentHasher::hash(AttributeList Attributes) {
  auto [It, IsNew] = AttributeLists.try_emplace(Attributes);
  if (IsNew) {
    Hash H;
    for (AttributeSet Set : Attributes)
      H.add(hashAttributes(Set));
    It->second = H.value();
  }
  return It->second;
}

ContentHasher::GlobalEntry &ContentHasher::entryOf(const GlobalValue &GV) {
  auto It = Globals.find(&GV);
  GlobalEntry &E = It != Globals.end() ? It->second : Globals[&GV];
  if (std::exchange(E.Generation, Generation) == Generation)
    return E;
  if (E.Contents)
    E.Contents->fill(0);
  if (GV.hasName() && GV.getName() == E.Name.Symbol)
    return E;

  E.Name.Symbol = GV.hasName() ? Symbols.save(GV.getName())
                               : Symbols.save(Constants.symbolOf(GV));
  // The rest of an intrinsic's name only spells its types, names and all.
  const auto *F = dyn_cast<Function>(&GV);
  std::string Stable = F && F->getIntrinsicID()
                           ? Intrinsic::getBaseName(F->getIntrinsicID()).str()
                           : stableName(E.Name.Symbol);
  E.Name.Key = keyOfStableName(Stable);
  E.ExactKey = keepsNumber(E.Name.Symbol) ? hashOf(Stable) : E.Name.Key;
  return E;
}

bool ContentHasher::isLiteral(const GlobalValue &GV) {
  const auto *Variable = dyn_cast<GlobalVariable>(&GV);
  return Variable && Variable->hasPrivateLinkage() && Variable->isConstant() &&
         Variable->hasInitializer();
}

uint64_t ContentHasher::hashGlobal(const GlobalValue &GV, SideHashes &Side,
                                   unsigned Depth) {
  if (!isLiteral(GV)) {
    if (!GV.hasLocalLinkage())
      return entryOf(GV).ExactKey;
    auto [Number, Rank] = Statics.placeOf(GV);
    ++Side.StaticsSeen;
    Side.Numbers += Number ? hashOf(Side.StaticsSeen, Number) : 0;
    Side.Ranks += Rank ? hashOf(Side.StaticsSeen, Rank) : 0;
    return entryOf(GV).Name.Key;
  }
  if (Depth == LiteralDepth)
    return 0;
  auto &Contents = entryOf(GV).Contents;
  if (!Contents)
    Contents = std::make_unique<std::array<uint64_t, LiteralDepth>>();
  // The entry can move while other globals are entered, but this cannot.
  uint64_t &Known = (*Contents)[Depth];
  if (SideHashes Ignored; !Known)
    Known = hashOf("literal",
                   hashConstant(*cast<GlobalVariable>(GV).getInitializer(),
                                Ignored, Depth + 1));
  return Known;
}

static void addBits(Hash &H, const APInt &Bits) {
  for (unsigned Word = 0; Word != Bits.getNumWords(); ++Word)
    H.add(Bits.getRawData()[Word]);
}

uint64_t ContentHasher::hashConstant(const Constant &C, SideHashes &Side,
                                     unsigned Depth) {
  if (const auto *GV = dyn_cast<GlobalValue>(&C))
    return hashGlobal(*GV, Side, Depth);
  Hash H;
  H.add(hash(C.getType()));
  if (const auto *Int = dyn_cast<ConstantInt>(&C)) {
    addBits(H, Int->getValue());
  } else if (const auto *Float = dyn_cast<ConstantFP>(&C)) {
    addBits(H, Float->getValueAPF().bitcastToAPInt());
  } else if (const auto *Data = dyn_cast<ConstantDataSequential>(&C)) {
    H.add(Data->getRawDataValues());
  } else if (isa<UndefValue>(C)) {
    H.add(isa<PoisonValue>(C) ? "poison" : "undef");
  } else if (const auto *Expr = dyn_cast<ConstantExpr>(&C)) {
    H.add(Expr->getOpcodeName());
    // That of a GEP is only "inrange".
    (isa<GEPOperator>(Expr) ? Side.Hints : H).add(qualifierOf(*Expr));
    if (const auto *GEP = dyn_cast<GEPOperator>(Expr))
      H.add(hash(GEP->getSourceElementType()));
    Side.Hints.add(Expr->getRawSubclassOptionalData());
  } else if (const auto *Address = dyn_cast<BlockAddress>(&C)) {
    // The blocks of another function may not have been loaded.
    return H.add(hashGlobal(*Address->getFunction(), Side, Depth)).value();
  }
  for (const Value *Operand : C.operand_values())
    H.add(hashConstant(*cast<Constant>(Operand), Side, Depth));
  return H.value();
}

} // namespace irsummary

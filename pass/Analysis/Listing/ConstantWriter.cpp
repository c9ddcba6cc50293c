//===- ConstantWriter.cpp - Constants and globals in a listing ------------===//

#include "Analysis/Listing/ConstantWriter.h"
#include "Analysis/Compat.h"
#include "Analysis/ContentHasher.h"
#include "Analysis/Noise.h"
#include "Support/Text.h"
#include "llvm/IR/GlobalVariable.h"

using namespace llvm;

namespace irsummary {

static constexpr size_t LongestContents = 60;

void writeFlags(Phrase &Out, const User &U) {
  unsigned Bits = U.getRawSubclassOptionalData();
  if (!Bits)
    return;
  SmallString<32> Text;
  raw_svector_ostream OS(Text);
  if (const auto *Math = dyn_cast<FPMathOperator>(&U)) {
    OS << Math->getFastMathFlags();
  } else if (const auto *Op = dyn_cast<OverflowingBinaryOperator>(&U)) {
    OS << (Op->hasNoUnsignedWrap() ? " nuw" : "")
       << (Op->hasNoSignedWrap() ? " nsw" : "");
  } else if (isa<PossiblyExactOperator>(U)) {
    OS << " exact";
  } else {
    if (const auto *GEP = dyn_cast<GEPOperator>(&U); GEP && GEP->isInBounds())
      OS << " inbounds";
    printNewerFlags(OS, U);
  }
  // Comparing the bits also catches a flag that a future LLVM adds.
  Out.add(Text, Bits);
}

void writeShuffleMask(Phrase &Out, Type *Result, ArrayRef<int> Mask) {
  Out << StringRef(isa<ScalableVectorType>(Result) ? "<vscale x " : "<");
  Out.number(Mask.size()) << " x i32> ";
  if (all_of(Mask, [](int Lane) { return Lane == 0; })) {
    Out << "zeroinitializer";
  } else if (all_of(Mask, [](int Lane) { return Lane < 0; })) {
    Out << UnusedLane;
  } else {
    Out << "<";
    for (size_t I = 0; I != Mask.size(); ++I) {
      Out.comma(I) << "i32 ";
      Mask[I] < 0 ? Out << UnusedLane : Out.number(Mask[I]);
    }
    Out << ">";
  }
}

/// LLVM's own spelling, which is cheap for constants that name no global.
static std::string spelling(const Constant &C) {
  std::string Text;
  raw_string_ostream OS(Text);
  C.printAsOperand(OS, /*PrintType=*/false);
  return Text;
}

void ConstantWriter::beginFunction(const Function &F) {
  Current = &F;
  if (!std::exchange(PrivatesAreStale, false))
    return;
  Privates.clear();
  Watches.clear();
}

void ConstantWriter::writeSymbol(Phrase &Out, StringRef Name,
                                 const GlobalValue &Owner) {
  auto [It, IsNew] = Symbols.try_emplace(Name);
  Symbol &S = It->second;
  if (IsNew) {
    TextBuffer Text;
    spellName(Text, Name);
    std::string Stable = stableName(Name);
    uint64_t Whole = mix(0, Stable);
    StringRef Stem = withoutNumber(Stable);
    uint64_t Local = Stem.size() == Stable.size() ? Whole : mix(0, Stem);
    S = {Text.str().str(), keepsNumber(Name) ? Whole : Local, Local};
  }
  Out.add(S.Text, Owner.hasLocalLinkage() ? S.ShapeIfLocal : S.Shape);
}

void ConstantWriter::writeContents(Phrase &Out, const GlobalVariable &GV) {
  if (Depth == LongestChain) {
    Out << "...";
    return;
  }
  const Constant &Initializer = *GV.getInitializer();
  auto It = Privates.find({&GV, Depth});
  if (It != Privates.end() && It->second.Initializer == &Initializer) {
    Out << It->second.Text;
    return;
  }
  Watches.emplace_back(GV, PrivatesAreStale);
  Phrase P;
  ++Depth;
  const auto *Data = dyn_cast<ConstantDataSequential>(&Initializer);
  if (Data && Data->isString())
    (P << "c").quoted(Data->getAsString());
  else
    writeTyped(P, Initializer);
  --Depth;
  P.abbreviate(LongestContents);
  Out << P;
  Privates[{&GV, Depth}] = {&Initializer, std::move(P)};
}

void ConstantWriter::writeGlobal(Phrase &Out, const GlobalValue &GV) {
  Out.Transient = true;
  if (ContentHasher::isLiteral(GV)) {
    writeContents(Out << "@(", cast<GlobalVariable>(GV));
    Out << ")";
    return;
  }
  if (Depth)
    Watches.emplace_back(GV, PrivatesAreStale);
  if (GV.hasName())
    writeSymbol(Out << "@", GV.getName(), GV);
  else
    Out.add(Unnamed.symbolOf(GV), 0);
}

void ConstantWriter::writeAddress(Phrase &Out, const BlockAddress &Address) {
  // Contents that mention a block hold only for this function as it is now.
  PrivatesAreStale |= Depth != 0;
  const BasicBlock *BB = Address.getBasicBlock();
  const Function *F = Address.getFunction();
  writeGlobal(Out << "blockaddress(", *F);
  Out << ", ";
  // Deeper contents must stay free of holes, so that they can be abbreviated.
  if (F == Current && Depth <= 1)
    Out.hole(BB, Listing::Local::Block);
  else if (BB->getParent())
    (Out << "block ").number(std::distance(F->begin(), BB->getIterator()));
  Out << ")";
}

void ConstantWriter::writeOperands(Phrase &Out, const Constant &C) {
  for (const Use &Operand : C.operands())
    writeTyped(Out.comma(Operand.getOperandNo()), *cast<Constant>(Operand));
}

void ConstantWriter::writeExpression(Phrase &Out, const ConstantExpr &E) {
  writeFlags(Out << E.getOpcodeName(), E);
  Out << qualifierOf(E) << " (";
  if (const auto *GEP = dyn_cast<GEPOperator>(&E))
    Out << Types.type(GEP->getSourceElementType()) << ", ";
  writeOperands(Out, E);
  if (E.isCast())
    Out << " to " << Types.type(E.getType());
  if (E.getOpcode() == Instruction::ShuffleVector)
    writeShuffleMask(Out << ", ", E.getType(), E.getShuffleMask());
  Out << ")";
}

void ConstantWriter::writeAggregate(Phrase &Out, const Constant &C) {
  StringRef Open = "[", Close = "]";
  if (const auto *Struct = dyn_cast<StructType>(C.getType())) {
    Open = Struct->isPacked() ? "<{ " : "{ ";
    Close = Struct->isPacked() ? " }>" : " }";
  } else if (isa<ConstantVector>(C)) {
    Open = "<";
    Close = ">";
  }
  writeOperands(Out << Open, C);
  Out << Close;
}

void ConstantWriter::write(Phrase &Out, const Constant &C) {
  const auto *Int = dyn_cast<ConstantInt>(&C);
  auto IsData = [](const Value *V) { return isa<ConstantData>(V); };
  if (Int && C.getType()->isIntegerTy() && Int->getBitWidth() <= 64) {
    if (Int->getBitWidth() == 1)
      Out << StringRef(Int->isOne() ? "true" : "false");
    else
      Out.number(Int->getSExtValue());
  } else if (const auto *GV = dyn_cast<GlobalValue>(&C)) {
    writeGlobal(Out, *GV);
  } else if (isa<ConstantPointerNull>(C) && C.getType()->isPointerTy()) {
    Out << "null";
  } else if (isa<UndefValue>(C)) {
    Out << StringRef(isa<PoisonValue>(C) ? "poison" : "undef");
  } else if (isa<ConstantFP>(C)) {
    // Slow to print, and never destroyed.
    auto [It, IsNew] = Floats.try_emplace(&C);
    Out << (IsNew ? It->second << spelling(C) : It->second);
  } else if (IsData(&C) ||
             (isa<ConstantVector>(C) && !C.getType()->isPtrOrPtrVectorTy() &&
              all_of(C.operand_values(), IsData))) {
    Out << spelling(C);
  } else if (const auto *E = dyn_cast<ConstantExpr>(&C)) {
    writeExpression(Out, *E);
  } else if (isa<ConstantAggregate>(C)) {
    writeAggregate(Out, C);
  } else if (const auto *Address = dyn_cast<BlockAddress>(&C)) {
    writeAddress(Out, *Address);
  } else if (const auto *Local = dyn_cast<DSOLocalEquivalent>(&C)) {
    writeGlobal(Out << "dso_local_equivalent ", *Local->getGlobalValue());
  } else if (const auto *Unchecked = dyn_cast<NoCFIValue>(&C)) {
    writeGlobal(Out << "no_cfi ", *Unchecked->getGlobalValue());
  } else {
    // Only signed pointers are left, for which LLVM 14 has no class.
    writeOperands(Out << "ptrauth (", C);
    Out << ")";
  }
}

void ConstantWriter::writeTyped(Phrase &Out, const Constant &C) {
  write(Out << Types.type(C.getType()) << " ", C);
}

} // namespace irsummary

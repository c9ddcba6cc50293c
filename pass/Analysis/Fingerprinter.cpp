//===- Fingerprinter.cpp - A hash of all of a function's IR ---------------===//

#include "Analysis/Fingerprinter.h"
#include "Analysis/Intrinsics.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace irsummary {

constexpr size_t FirstCapacity = 1024;

Fingerprinter::Fingerprinter(ContentHasher &Contents) : Contents(Contents) {
  for (unsigned Op = Instruction::TermOpsBegin; Op != Opcodes.size(); ++Op)
    Opcodes[Op] = hashOf(Instruction::getOpcodeName(Op));
}

LLVM_ATTRIBUTE_ALWAYS_INLINE Fingerprinter::Token &
Fingerprinter::slotOf(const Value *V) {
  constexpr uint64_t Odd = 0x9E3779B97F4A7C15;
  for (size_t I = uintptr_t(V) * Odd >> 32;; ++I)
    if (Token &T = Tokens[I & (Capacity - 1)];
        T.Function != CurrentFunction || T.Of == V)
      return T;
}

/// Empties the table, and gives it \p NewCapacity.
void Fingerprinter::startTokens(size_t NewCapacity) {
  Capacity = NewCapacity;
  if (++CurrentFunction == 0) {
    Tokens.clear();
    CurrentFunction = 1;
  }
  Tokens.resize(std::max(Tokens.size(), Capacity));
}

void Fingerprinter::growTokens() {
  Moving.assign(Tokens.begin(), Tokens.begin() + Capacity);
  uint16_t Live = CurrentFunction;
  startTokens(4 * Capacity);
  for (const Token &T : Moving)
    if (T.Function == Live)
      slotOf(T.Of) = {T.Of, CurrentFunction, T.Value};
}

/// For anything but an instruction, a block or an argument.
uint64_t Fingerprinter::makeToken(const Value *V) {
  if (const auto *Address = dyn_cast<BlockAddress>(V);
      Address && Address->getFunction() == Current)
    return hashOf("blockaddress", tokenOf(Address->getBasicBlock()));
  // Statics can differ only in the number that their hash leaves out, so each
  // global gets a number here too.
  if (const auto *GV = dyn_cast<GlobalValue>(V);
      GV && !ContentHasher::isLiteral(*GV))
    return hashOf(Contents.hash(*GV, Side), NextNumber++);
  if (const auto *C = dyn_cast<Constant>(V))
    return Contents.hash(*C, Side);
  if (const auto *Asm = dyn_cast<InlineAsm>(V))
    return hashOf(StringRef(Asm->getAsmString()),
                  StringRef(Asm->getConstraintString()), Asm->hasSideEffects(),
                  Asm->isAlignStack(), Asm->getDialect(), Asm->canThrow());
  return 0;
}

LLVM_ATTRIBUTE_ALWAYS_INLINE uint64_t Fingerprinter::tokenOf(const Value *V) {
  Token &Known = slotOf(V);
  if (Known.Function == CurrentFunction)
    return Known.Value;
  uint64_t Value = 0;
  if (isa<Instruction, BasicBlock, Argument>(V))
    Known = {V, CurrentFunction, Value = NextNumber++};
  else {
    // This can add a token itself, and so move the others.
    Value = makeToken(V) >> 16;
    slotOf(V) = {V, CurrentFunction, Value};
  }
  if (3 * ++Used > Capacity)
    growTokens();
  return Value;
}

void Fingerprinter::begin(const Function &F) {
  // A trace comes back to the same function again and again.
  startTokens(std::exchange(Current, &F) == &F ? Capacity : FirstCapacity);
  Used = NextNumber = 0;
  Code = {};
  Side = {};
  Metadata.beginFunction();

  Code.add(Contents.hash(F.getFunctionType()));
  for (const Argument &Arg : F.args())
    tokenOf(&Arg);
  Code.add(F.hasPersonalityFn() ? tokenOf(F.getPersonalityFn()) : 0)
      .add(F.hasPrefixData() ? tokenOf(F.getPrefixData()) : 0)
      .add(F.hasPrologueData() ? tokenOf(F.getPrologueData()) : 0)
      .add(F.hasGC() ? hashOf(F.getGC()) : 0);
  Side.Hints.add(Contents.hash(F.getAttributes()))
      .add(F.getLinkage())
      .add(F.getVisibility())
      .add(F.getDLLStorageClass())
      .add(F.isDSOLocal())
      .add(unsigned(F.getUnnamedAddr()))
      .add(F.getCallingConv())
      .add(F.getAddressSpace())
      .add(encode(F.getAlign()))
      .add(F.hasComdat())
      .add(F.hasSection() ? hashOf(F.getSection()) : 0)
      .add(Metadata.hashAttachments(F));
}

void Fingerprinter::add(const BasicBlock &BB) { Code.add(tokenOf(&BB)); }

static uint64_t hashScope(SyncScope::ID Scope, const LLVMContext &Ctx) {
  SmallVector<StringRef> Names;
  Ctx.getSyncScopeNames(Names);
  return hashOf(Names[Scope]);
}

static LLVM_ATTRIBUTE_ALWAYS_INLINE void
addAtomicity(QuickHash &Code, const Instruction &I, bool IsVolatile,
             AtomicOrdering Ordering, SyncScope::ID Scope) {
  Code.add(unsigned(Ordering) << 1 | IsVolatile);
  if (Scope != SyncScope::System)
    Code.add(hashScope(Scope, I.getContext()));
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void Fingerprinter::addCall(Parts &Own,
                                                         const CallBase &Call) {
  Own.Code.add(Contents.hash(Call.getFunctionType()));
  Own.Hints.add(Contents.hash(attributesOf(Call)) + Call.getCallingConv());
  if (const auto *Plain = dyn_cast<CallInst>(&Call))
    Own.Hints.add(Plain->getTailCallKind());
  for (const CallBase::BundleOpInfo &Bundle : Call.bundle_op_infos())
    Own.Code.add(hashOf(Bundle.Tag->getKey())).add(Bundle.Begin);
}

/// Adds what \p I holds besides its type, flags and operands.
LLVM_ATTRIBUTE_ALWAYS_INLINE void
Fingerprinter::addDetails(Parts &Own, const Instruction &I) {
  auto AddAccess = [&](const auto &Access, AtomicOrdering Ordering) {
    addAtomicity(Own.Code, I, Access.isVolatile(), Ordering,
                 Access.getSyncScopeID());
    Own.Hints.add(Log2(Access.getAlign()));
  };
  auto AddAll = [&](auto Numbers) {
    for (int64_t N : Numbers)
      Own.Code.add(N);
  };
  switch (I.getOpcode()) {
  case Instruction::Load:
    return AddAccess(cast<LoadInst>(I), cast<LoadInst>(I).getOrdering());
  case Instruction::Store:
    return AddAccess(cast<StoreInst>(I), cast<StoreInst>(I).getOrdering());
  case Instruction::AtomicRMW: {
    const auto &Update = cast<AtomicRMWInst>(I);
    Own.Code.add(
        hashOf(AtomicRMWInst::getOperationName(Update.getOperation())));
    return AddAccess(Update, Update.getOrdering());
  }
  case Instruction::AtomicCmpXchg: {
    const auto &Exchange = cast<AtomicCmpXchgInst>(I);
    Own.Code.add(unsigned(Exchange.getFailureOrdering()))
        .add(Exchange.isWeak());
    return AddAccess(Exchange, Exchange.getSuccessOrdering());
  }
  case Instruction::Fence:
    return addAtomicity(Own.Code, I, false, cast<FenceInst>(I).getOrdering(),
                        cast<FenceInst>(I).getSyncScopeID());
  case Instruction::Call:
  case Instruction::Invoke:
  case Instruction::CallBr:
    return addCall(Own, cast<CallBase>(I));
  case Instruction::ExtractValue:
    return AddAll(cast<ExtractValueInst>(I).getIndices());
  case Instruction::InsertValue:
    return AddAll(cast<InsertValueInst>(I).getIndices());
  case Instruction::ShuffleVector:
    return AddAll(cast<ShuffleVectorInst>(I).getShuffleMask());
  case Instruction::Alloca: {
    const auto &Slot = cast<AllocaInst>(I);
    Own.Code.add(Contents.hash(Slot.getAllocatedType()));
    Own.Hints.add(Log2(Slot.getAlign()) << 2 | Slot.isSwiftError() << 1 |
                  Slot.isUsedWithInAlloca());
    break;
  }
  case Instruction::GetElementPtr:
    Own.Code.add(
        Contents.hash(cast<GetElementPtrInst>(I).getSourceElementType()));
    break;
  case Instruction::ICmp:
  case Instruction::FCmp:
    Own.Code.add(cast<CmpInst>(I).getPredicate());
    break;
  case Instruction::LandingPad:
    Own.Code.add(cast<LandingPadInst>(I).isCleanup());
    break;
  case Instruction::PHI:
    for (const BasicBlock *From : cast<PHINode>(I).blocks())
      Own.Code.add(tokenOf(From));
    break;
  default:
    break;
  }
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void
Fingerprinter::addOperands(Parts &Own, const Instruction &I) {
  // From LLVM 22, the values of a switch's cases are not among its operands.
  if (const auto *Switch = dyn_cast<SwitchInst>(&I)) {
    Own.Code.add(tokenOf(Switch->getCondition()));
    Own.Code.add(tokenOf(Switch->getDefaultDest()));
    for (const auto &Case : Switch->cases()) {
      Own.Code.add(tokenOf(Case.getCaseValue()));
      Own.Code.add(tokenOf(Case.getCaseSuccessor()));
    }
    return;
  }
  for (const Value *Operand : I.operand_values()) {
    // Small integers are quicker to hash than to look up.
    if (const auto *Int = dyn_cast<ConstantInt>(Operand);
        Int && Int->getBitWidth() <= 64) {
      Own.Code.add(Contents.hash(Int->getType()) + Int->getZExtValue());
    } else if (const auto *Wrapped = dyn_cast<MetadataAsValue>(Operand)) {
      // A string, such as a rounding mode, says what an intrinsic computes.
      const llvm::Metadata *MD = Wrapped->getMetadata();
      (isa<MDString>(MD) ? Own.Code : Own.Hints).add(Metadata.hash(MD));
    } else {
      Own.Code.add(tokenOf(Operand));
    }
  }
}

void Fingerprinter::add(const Instruction &I) {
  Parts Own{QuickHash(Opcodes[I.getOpcode()] + Contents.hash(I.getType())),
            QuickHash(I.getRawSubclassOptionalData())};
  if (!I.use_empty())
    Own.Code.add(tokenOf(&I));
  addOperands(Own, I);
  addDetails(Own, I);
  if (I.hasMetadataOtherThanDebugLoc())
    if (uint64_t Attached = Metadata.hashAttachments(I))
      Own.Hints.add(Attached);
  Code.add(Own.Code.value());
  Side.Hints.add(Own.Hints.value());
}

} // namespace irsummary

//===- InstructionWriter.cpp - Instructions in a listing ------------------===//

#include "Analysis/Listing/InstructionWriter.h"
#include "Analysis/Intrinsics.h"
#include "Support/Text.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace irsummary {

void InstructionWriter::writeValue(const Value *V) {
  if (isa<Instruction, Argument>(V)) {
    Out.hole(V, Listing::Local::Value);
  } else if (const auto *C = dyn_cast<Constant>(V)) {
    Constants.write(Out, *C);
  } else if (isa<BasicBlock>(V)) {
    Out.hole(V, Listing::Local::Block);
  } else if (const auto *Wrapper = dyn_cast<MetadataAsValue>(V)) {
    if (const auto *Local = dyn_cast<LocalAsMetadata>(Wrapper->getMetadata()))
      writeTyped(Local->getValue());
    else
      Nodes.write(Out, Wrapper->getMetadata());
  } else {
    assert(isa<InlineAsm>(V) && "unknown kind of operand");
    Out << printed([&](raw_ostream &OS) { V->printAsOperand(OS, false); });
  }
}

void InstructionWriter::writeTyped(const Value *V) {
  Out << Types.type(V->getType()) << " ";
  writeValue(V);
}

void InstructionWriter::writeOperands(const Instruction &I, unsigned Begin,
                                      unsigned End) {
  for (unsigned Index = Begin; Index != End; ++Index) {
    Out.comma(Index - Begin);
    writeTyped(I.getOperand(Index));
  }
}

void InstructionWriter::writeCall(const CallBase &Call) {
  AttributeList Attributes = attributesOf(Call);
  FunctionType *Signature = Call.getFunctionType();
  const Value *Callee = Call.getCalledOperand();
  Out << Types.callingConvention(Call.getCallingConv(), Call.getContext());
  Out << Types.attributes(Attributes.getRetAttrs());
  if (unsigned Space = Callee->getType()->getPointerAddressSpace())
    (Out << " addrspace(").number(Space) << ")";
  Out << " " << Types.type(Signature->isVarArg() ? Signature : Call.getType())
      << " ";
  writeValue(Callee);
  Out << "(";
  for (unsigned I = 0, E = Call.arg_size(); I != E; ++I) {
    const Value *Argument = Call.getArgOperand(I);
    Out.comma(I) << Types.type(Argument->getType());
    Out << Types.attributes(Attributes.getParamAttrs(I)) << " ";
    if (const auto *Declaration = dyn_cast<NoAliasScopeDeclInst>(&Call))
      Nodes.writeScopes(Out, *Declaration->getScopeList());
    else
      writeValue(Argument);
  }
  if (Call.isMustTailCall() && Call.getFunction()->isVarArg())
    Out.comma(Call.arg_size()) << "...";
  Out << ")" << Types.attributes(Attributes.getFnAttrs());

  if (Call.hasOperandBundles()) {
    Out << " [ ";
    unsigned Index = 0;
    for (const CallBase::BundleOpInfo &Bundle : Call.bundle_op_infos()) {
      Out.comma(Index++).quoted(Bundle.Tag->getKey()) << "(";
      writeOperands(Call, Bundle.Begin, Bundle.End);
      Out << ")";
    }
    Out << " ]";
  }
  if (const auto *Invoke = dyn_cast<InvokeInst>(&Call)) {
    Out << " to ";
    writeTyped(Invoke->getNormalDest());
    Out << " unwind ";
    writeTyped(Invoke->getUnwindDest());
  } else if (const auto *Branch = dyn_cast<CallBrInst>(&Call)) {
    Out << " to ";
    writeTyped(Branch->getDefaultDest());
    Out << " [";
    for (unsigned I = 0, E = Branch->getNumIndirectDests(); I != E; ++I) {
      Out.comma(I);
      writeTyped(Branch->getIndirectDest(I));
    }
    Out << "]";
  }
}

static void writeOrdering(Phrase &Out, const Instruction &I,
                          SyncScope::ID Scope, AtomicOrdering Ordering) {
  if (Ordering == AtomicOrdering::NotAtomic)
    return;
  if (Scope != SyncScope::System) {
    SmallVector<StringRef, 8> Names;
    I.getContext().getSyncScopeNames(Names);
    (Out << " syncscope(").quoted(Names[Scope]) << ")";
  }
  Out << " " << toIRString(Ordering);
}

bool InstructionWriter::writeMemoryAccess(const Instruction &I) {
  auto WriteIf = [&](bool Condition, StringRef Keyword) {
    if (Condition)
      Out << Keyword;
  };
  auto WriteAlign = [&](Align A) { (Out << ", align ").number(A.value()); };
  if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    WriteIf(Load->isAtomic(), " atomic");
    WriteIf(Load->isVolatile(), " volatile");
    Out << " " << Types.type(I.getType()) << ", ";
    writeOperands(I, 0, 1);
    writeOrdering(Out, I, Load->getSyncScopeID(), Load->getOrdering());
    WriteAlign(Load->getAlign());
  } else if (const auto *Store = dyn_cast<StoreInst>(&I)) {
    WriteIf(Store->isAtomic(), " atomic");
    Out << StringRef(Store->isVolatile() ? " volatile " : " ");
    writeOperands(I, 0, 2);
    writeOrdering(Out, I, Store->getSyncScopeID(), Store->getOrdering());
    WriteAlign(Store->getAlign());
  } else if (const auto *Alloca = dyn_cast<AllocaInst>(&I)) {
    WriteIf(Alloca->isUsedWithInAlloca(), " inalloca");
    WriteIf(Alloca->isSwiftError(), " swifterror");
    Out << " " << Types.type(Alloca->getAllocatedType());
    const Value *Count = Alloca->getArraySize();
    if (Alloca->isArrayAllocation() || !Count->getType()->isIntegerTy(32)) {
      Out << ", ";
      writeTyped(Count);
    }
    WriteAlign(Alloca->getAlign());
    if (unsigned Space = I.getType()->getPointerAddressSpace())
      (Out << ", addrspace(").number(Space) << ")";
  } else if (const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I)) {
    WriteIf(Swap->isWeak(), " weak");
    Out << StringRef(Swap->isVolatile() ? " volatile " : " ");
    writeOperands(I, 0, 3);
    writeOrdering(Out, I, Swap->getSyncScopeID(), Swap->getSuccessOrdering());
    Out << " " << toIRString(Swap->getFailureOrdering());
    WriteAlign(Swap->getAlign());
  } else if (const auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    Out << StringRef(Update->isVolatile() ? " volatile " : " ")
        << AtomicRMWInst::getOperationName(Update->getOperation()) << " ";
    writeOperands(I, 0, 2);
    writeOrdering(Out, I, Update->getSyncScopeID(), Update->getOrdering());
    WriteAlign(Update->getAlign());
  } else if (const auto *Fence = dyn_cast<FenceInst>(&I)) {
    writeOrdering(Out, I, Fence->getSyncScopeID(), Fence->getOrdering());
  } else {
    return false;
  }
  return true;
}

bool InstructionWriter::writeBranch(const Instruction &I,
                                    function_ref<void()> EndLine) {
  if (const auto *Branch = dyn_cast<BranchInst>(&I)) {
    Out << " ";
    writeOperands(I, 0, 1);
    if (Branch->isConditional())
      for (unsigned Index : {0, 1}) {
        Out << ", ";
        writeTyped(Branch->getSuccessor(Index));
      }
  } else if (const auto *Switch = dyn_cast<SwitchInst>(&I)) {
    Out << " ";
    writeOperands(I, 0, 2);
    Out << " [";
    EndLine();
    for (const auto &Case : Switch->cases()) {
      Constants.writeTyped(Out << "  ", *Case.getCaseValue());
      Out << ", ";
      writeTyped(Case.getCaseSuccessor());
      EndLine();
    }
    Out << "]";
  } else if (isa<IndirectBrInst>(I)) {
    Out << " ";
    writeOperands(I, 0, 1);
    Out << ", [";
    writeOperands(I, 1, I.getNumOperands());
    Out << "]";
  } else if (isa<ReturnInst>(I) && !I.getNumOperands()) {
    Out << " void";
  } else {
    return false;
  }
  return true;
}

bool InstructionWriter::writeExceptionHandling(const Instruction &I) {
  auto WriteUnwind = [&](const BasicBlock *Destination) {
    Out << StringRef(Destination ? " unwind " : " unwind to caller");
    if (Destination)
      writeTyped(Destination);
  };
  if (const auto *Landing = dyn_cast<LandingPadInst>(&I)) {
    Out << " " << Types.type(I.getType());
    if (Landing->isCleanup())
      Out << " cleanup";
    for (unsigned Index = 0; Index != Landing->getNumClauses(); ++Index) {
      Out << StringRef(Landing->isCatch(Index) ? " catch " : " filter ");
      writeTyped(Landing->getClause(Index));
    }
  } else if (const auto *Switch = dyn_cast<CatchSwitchInst>(&I)) {
    Out << " within ";
    writeValue(Switch->getParentPad());
    Out << " [";
    writeOperands(I, Switch->hasUnwindDest() ? 2 : 1, I.getNumOperands());
    Out << "]";
    WriteUnwind(Switch->getUnwindDest());
  } else if (const auto *Pad = dyn_cast<FuncletPadInst>(&I)) {
    Out << " within ";
    writeValue(Pad->getParentPad());
    Out << " [";
    writeOperands(I, 0, I.getNumOperands() - 1);
    Out << "]";
  } else if (const auto *Catch = dyn_cast<CatchReturnInst>(&I)) {
    Out << " from ";
    writeValue(I.getOperand(0));
    Out << " to ";
    writeTyped(Catch->getSuccessor());
  } else if (const auto *Cleanup = dyn_cast<CleanupReturnInst>(&I)) {
    Out << " from ";
    writeValue(I.getOperand(0));
    WriteUnwind(Cleanup->getUnwindDest());
  } else {
    return false;
  }
  return true;
}

void InstructionWriter::writeComputation(const Instruction &I) {
  if (!I.getNumOperands() && !isa<PHINode>(I))
    return;
  Out << " ";
  if (const auto *Phi = dyn_cast<PHINode>(&I)) {
    Out << Types.type(I.getType()) << " ";
    for (unsigned Index = 0; Index != I.getNumOperands(); ++Index) {
      Out.comma(Index) << "[ ";
      writeValue(Phi->getIncomingValue(Index));
      Out << ", ";
      writeValue(Phi->getIncomingBlock(Index));
      Out << " ]";
    }
    return;
  }
  if (isa<BinaryOperator, CmpInst>(I)) {
    if (const auto *Compare = dyn_cast<CmpInst>(&I))
      Out << CmpInst::getPredicateName(Compare->getPredicate()) << " ";
    writeTyped(I.getOperand(0));
    Out << ", ";
    writeValue(I.getOperand(1));
    return;
  }

  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    Out << Types.type(GEP->getSourceElementType()) << ", ";
  writeOperands(I, 0, I.getNumOperands());
  ArrayRef<unsigned> Indices;
  if (isa<CastInst>(I))
    Out << " to " << Types.type(I.getType());
  else if (isa<VAArgInst>(I))
    Out << ", " << Types.type(I.getType());
  else if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I))
    writeShuffleMask(Out << ", ", I.getType(), Shuffle->getShuffleMask());
  else if (const auto *Extract = dyn_cast<ExtractValueInst>(&I))
    Indices = Extract->getIndices();
  else if (const auto *Insert = dyn_cast<InsertValueInst>(&I))
    Indices = Insert->getIndices();
  for (unsigned Index : Indices)
    (Out << ", ").number(Index);
}

void InstructionWriter::write(const Instruction &I,
                              function_ref<void()> EndLine) {
  if (const auto *Call = dyn_cast<CallInst>(&I)) {
    if (Call->isTailCall())
      Out << StringRef(Call->isMustTailCall() ? "musttail " : "tail ");
    else if (Call->isNoTailCall())
      Out << "notail ";
  }
  writeFlags(Out << I.getOpcodeName(), I);
  if (const auto *Call = dyn_cast<CallBase>(&I))
    writeCall(*Call);
  else if (!writeMemoryAccess(I) && !writeBranch(I, EndLine) &&
           !writeExceptionHandling(I))
    writeComputation(I);

  if (I.hasMetadataOtherThanDebugLoc()) {
    Attachments.clear();
    I.getAllMetadataOtherThanDebugLoc(Attachments);
    Nodes.writeAttachments(Out, Attachments, ", ");
  }
}

} // namespace irsummary

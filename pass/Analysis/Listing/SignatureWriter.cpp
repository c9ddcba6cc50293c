//===- SignatureWriter.cpp - The define line of a listing -----------------===//

#include "Analysis/Listing/InstructionWriter.h"
#include "llvm/IR/Comdat.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace irsummary {

static StringRef keywordFor(GlobalValue::LinkageTypes Linkage) {
  switch (Linkage) {
  case GlobalValue::ExternalLinkage:
    return "";
  case GlobalValue::AvailableExternallyLinkage:
    return " available_externally";
  case GlobalValue::LinkOnceAnyLinkage:
    return " linkonce";
  case GlobalValue::LinkOnceODRLinkage:
    return " linkonce_odr";
  case GlobalValue::WeakAnyLinkage:
    return " weak";
  case GlobalValue::WeakODRLinkage:
    return " weak_odr";
  case GlobalValue::AppendingLinkage:
    return " appending";
  case GlobalValue::InternalLinkage:
    return " internal";
  case GlobalValue::PrivateLinkage:
    return " private";
  case GlobalValue::ExternalWeakLinkage:
    return " extern_weak";
  case GlobalValue::CommonLinkage:
    return " common";
  }
  llvm_unreachable("unknown linkage");
}

static void writeLinkage(Phrase &Out, const Function &F) {
  Out << keywordFor(F.getLinkage());
  if (F.isDSOLocal() && !F.isImplicitDSOLocal())
    Out << " dso_local";
  if (!F.hasDefaultVisibility())
    Out << StringRef(F.hasHiddenVisibility() ? " hidden" : " protected");
  if (F.hasDLLImportStorageClass())
    Out << " dllimport";
  if (F.hasDLLExportStorageClass())
    Out << " dllexport";
}

/// Appends what follows the attributes.
void InstructionWriter::writePlacement(const Function &F) {
  if (F.hasSection())
    (Out << " section ").quoted(F.getSection());
  if (F.hasPartition())
    (Out << " partition ").quoted(F.getPartition());
  if (const Comdat *C = F.getComdat()) {
    Out << " comdat";
    if (C->getName() != F.getName()) {
      Constants.writeSymbol(Out << "($", C->getName(), F);
      Out << ")";
    }
  }
  if (MaybeAlign Alignment = F.getAlign())
    (Out << " align ").number(Alignment->value());
  if (F.hasGC())
    (Out << " gc ").quoted(F.getGC());
  if (F.hasPrefixData())
    Constants.writeTyped(Out << " prefix ", *F.getPrefixData());
  if (F.hasPrologueData())
    Constants.writeTyped(Out << " prologue ", *F.getPrologueData());
  if (F.hasPersonalityFn())
    Constants.writeTyped(Out << " personality ", *F.getPersonalityFn());
}

void InstructionWriter::writeSignature(const Function &F) {
  Constants.beginFunction(F);
  Nodes.beginFunction();

  AttributeList Attributes = F.getAttributes();
  writeLinkage(Out << StringRef(F.empty() ? "declare" : "define"), F);
  Out << Types.callingConvention(F.getCallingConv(), F.getContext());
  Out << Types.attributes(Attributes.getRetAttrs());
  Constants.write(Out << " " << Types.type(F.getReturnType()) << " ", F);
  Out << "(";
  for (const Argument &A : F.args()) {
    Out.comma(A.getArgNo()) << Types.type(A.getType());
    Out << Types.attributes(Attributes.getParamAttrs(A.getArgNo())) << " ";
    writeValue(&A);
  }
  if (F.isVarArg())
    Out.comma(F.arg_size()) << "...";
  Out << ")";

  if (F.hasAtLeastLocalUnnamedAddr())
    Out << StringRef(F.hasGlobalUnnamedAddr() ? " unnamed_addr"
                                              : " local_unnamed_addr");
  if (unsigned Space = F.getAddressSpace())
    (Out << " addrspace(").number(Space) << ")";
  Out << Types.attributes(Attributes.getFnAttrs());
  writePlacement(F);
  Attachments.clear();
  F.getAllMetadata(Attachments);
  Nodes.writeAttachments(Out, Attachments, " ");
  if (!F.empty())
    Out << " {";
}

} // namespace irsummary

//===- TypeWriter.cpp - Types and attributes in a listing -----------------===//

#include "Analysis/Listing/TypeWriter.h"
#include "Analysis/Compat.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace irsummary {

static constexpr size_t LongestStructure = 400;

Phrase TypeWriter::compose(Type *T, bool NameStructs) {
  Phrase P;
  auto Add = [&](ArrayRef<Type *> Parts) {
    for (size_t I = 0; I != Parts.size(); ++I)
      P.comma(I) << (NameStructs ? type(Parts[I]) : structure(Parts[I]));
  };
  if (T->isPointerTy()) {
    P << "ptr";
    if (unsigned Space = T->getPointerAddressSpace())
      (P << " addrspace(").number(Space) << ")";
  } else if (auto *Array = dyn_cast<ArrayType>(T)) {
    P << "[" << utostr(Array->getNumElements()) << " x ";
    Add(Array->getElementType());
    P << "]";
  } else if (auto *Vector = dyn_cast<VectorType>(T)) {
    ElementCount Count = Vector->getElementCount();
    P << StringRef(Count.isScalable() ? "<vscale x " : "<");
    P.number(Count.getKnownMinValue()) << " x ";
    Add(Vector->getElementType());
    P << ">";
  } else if (auto *Signature = dyn_cast<FunctionType>(T)) {
    Add(Signature->getReturnType());
    P << " (";
    Add(Signature->params());
    if (Signature->isVarArg())
      P.comma(Signature->getNumParams()) << "...";
    P << ")";
  } else if (auto *Struct = dyn_cast<StructType>(T)) {
    if (Struct->isOpaque())
      return P << "opaque";
    StringRef Space = Struct->getNumElements() ? " " : "";
    P << StringRef(Struct->isPacked() ? "<{" : "{") << Space;
    Add(Struct->elements());
    P << Space << StringRef(Struct->isPacked() ? "}>" : "}");
  } else {
    P << printed([&](raw_ostream &OS) { T->print(OS, false, true); });
  }
  return P;
}

const Phrase &TypeWriter::structure(Type *T) {
  if (auto It = Structures.find(T); It != Structures.end())
    return It->second;
  Phrase P = compose(T, /*NameStructs=*/false);
  P.abbreviate(LongestStructure);
  return Structures[T] = std::move(P);
}

const Phrase &TypeWriter::type(Type *T) {
  if (auto It = Types.find(T); It != Types.end())
    return It->second;
  Phrase P;
  auto *Struct = dyn_cast<StructType>(T);
  if (!Struct || Struct->isLiteral()) {
    P = compose(T, /*NameStructs=*/true);
  } else if (Struct->hasName()) {
    spellName(P.Text << '%', Struct->getName());
    P.Shape = structure(T).Shape;
    P.Structs.push_back(Struct);
  } else {
    // Its number could only be found by searching the module.
    P = structure(T);
  }
  return Types[T] = std::move(P);
}

const Phrase &TypeWriter::attributes(AttributeSet Set) {
  if (!Set.hasAttributes())
    return Nothing;
  auto [It, IsNew] = Attributes.try_emplace(Set);
  Phrase &P = It->second;
  if (!IsNew)
    return P;
  for (Attribute A : Set) {
    P << " ";
    if (A.isStringAttribute()) {
      P.quoted(A.getKindAsString());
      if (!A.getValueAsString().empty())
        (P << "=").quoted(A.getValueAsString());
    } else if (A.isTypeAttribute() && A.getValueAsType()) {
      P << Attribute::getNameFromAttrKind(A.getKindAsEnum()) << "("
        << type(A.getValueAsType()) << ")";
    } else {
      P << A.getAsString();
    }
  }
  return P;
}

const Phrase &TypeWriter::callingConvention(unsigned ID, LLVMContext &Context) {
  if (ID == CallingConv::C)
    return Nothing;
  auto [It, IsNew] = Conventions.try_emplace(ID);
  if (!IsNew)
    return It->second;
  // Only LLVM's printer knows the keywords, so show it a call that uses one.
  auto *Signature = FunctionType::get(Type::getVoidTy(Context), false);
  CallInst *Call =
      CallInst::Create(Signature, UndefValue::get(pointerTo(Signature)));
  Call->setCallingConv(ID);
  std::string Text = printed([&](raw_ostream &OS) { Call->print(OS); });
  Call->deleteValue();
  StringRef Keyword = StringRef(Text).split("call ").second;
  return It->second << " " << Keyword.split(' ').first;
}

} // namespace irsummary

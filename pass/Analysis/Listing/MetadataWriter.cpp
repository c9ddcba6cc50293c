//===- MetadataWriter.cpp - Metadata in a listing -------------------------===//

#include "Analysis/Listing/MetadataWriter.h"
#include "Analysis/Noise.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

namespace irsummary {

static constexpr size_t LongestNode = 200, LongestFieldTags = 48,
                        LongestTypeName = 24;

/// Access groups lie no deeper than in the properties of a follow-up loop.
/// Below that, nodes must stay free of holes so that they can be abbreviated.
static constexpr unsigned DeepestAccessGroup = 4;

static constexpr unsigned FixedKinds[] = {
#define LLVM_FIXED_MD_KIND(Enumerator, Name, Value) (Value),
#include "llvm/IR/FixedMetadataKinds.def"
#undef LLVM_FIXED_MD_KIND
};

/// Whether \p Operand is shown: a loop's reference to itself and its source
/// locations are not.
static bool isShown(const Metadata *Operand, const MDNode &Parent) {
  return Operand != &Parent && !isa_and_nonnull<DILocation>(Operand);
}

static const MDNode *nodeAt(const MDNode &N, unsigned Index) {
  return Index < N.getNumOperands()
             ? dyn_cast_or_null<MDNode>(N.getOperand(Index).get())
             : nullptr;
}

void MetadataWriter::writeNode(Phrase &Out, const MDNode &N, unsigned Depth) {
  for (auto *Cache : {&Lasting, &Transient})
    if (auto It = Cache->find({&N, Depth}); It != Cache->end()) {
      Out << It->second;
      return;
    }
  Phrase P;
  P.Transient = !N.isUniqued();
  P << StringRef(N.isDistinct() ? "distinct !{" : "!{");
  unsigned Shown = 0;
  for (const Metadata *Operand : drop_begin(N.operands(), isUserType(N)))
    if (isShown(Operand, N))
      write(P.comma(Shown++), Operand, Depth + 1);
  P << "}";
  P.abbreviate(LongestNode);
  Out << P;
  (P.Transient ? Transient : Lasting).try_emplace({&N, Depth}, std::move(P));
}

void MetadataWriter::write(Phrase &Out, const Metadata *MD, unsigned Depth) {
  if (!MD) {
    Out << "null";
  } else if (const auto *String = dyn_cast<MDString>(MD)) {
    (Out << "!").quoted(String->getString());
  } else if (const auto *C = dyn_cast<ConstantAsMetadata>(MD)) {
    Constants.writeTyped(Out, *C->getValue());
  } else if (const auto *N = dyn_cast<MDTuple>(MD); !N) {
    Out << "!DI";
  } else if (N->isDistinct() && !N->getNumOperands() &&
             Depth <= DeepestAccessGroup) {
    Out.hole(N, Listing::Local::AccessGroup);
  } else if (Depth == LongestChain) {
    Out << "...";
  } else {
    writeNode(Out, *N, Depth);
  }
}

void MetadataWriter::writeScopes(Phrase &Out, const MDNode &List) {
  Out << "!{";
  for (unsigned I = 0, E = List.getNumOperands(); I != E; ++I) {
    const MDNode *Scope = nodeAt(List, I);
    if (const MDNode *Domain = Scope ? nodeAt(*Scope, 1) : nullptr) {
      Out.comma(I).hole(Domain, Listing::Local::Domain) << ":";
      Out.hole(Scope, Listing::Local::Scope);
    } else {
      write(Out.comma(I), List.getOperand(I));
    }
  }
  Out << "}";
}

/// Shows the name of the type accessed, and a digest for the rest of the tag.
void MetadataWriter::writeAccessTag(Phrase &Out, const MDNode &Tag) {
  if (auto It = AccessTags.find(&Tag); It != AccessTags.end()) {
    Out << It->second;
    return;
  }
  StringRef Name;
  if (const MDNode *Accessed = nodeAt(Tag, 1))
    for (const Metadata *Operand : Accessed->operands())
      if (const auto *String = dyn_cast_or_null<MDString>(Operand))
        Name = String->getString();
  Phrase Whole, P;
  write(Whole, &Tag);
  if (!Whole.Holes.empty()) {
    Out << Whole;
    return;
  }
  Phrase Shown;
  (Shown << "<").quoted(Name.take_front(LongestTypeName));
  P.add(Shown.Text.str(), Whole.Shape);
  P.showDigest();
  Out << (P << ">");
  if (!Whole.Transient)
    AccessTags[&Tag] = std::move(P);
}

/// A !tbaa.struct has an offset, a size and an access tag for each field.
void MetadataWriter::writeFieldTags(Phrase &Out, const MDNode &Fields) {
  Phrase P;
  P << "!{";
  for (unsigned I = 0, E = Fields.getNumOperands(); I != E; ++I)
    if (const MDNode *Tag = nodeAt(Fields, I))
      writeAccessTag(P.comma(I), *Tag);
    else
      write(P.comma(I), Fields.getOperand(I));
  (P << "}").abbreviate(LongestFieldTags);
  Out << P;
}

void MetadataWriter::learnKinds(LLVMContext &Context) {
  SmallVector<StringRef, 64> Names;
  Context.getMDKindNames(Names);
  for (StringRef Name : drop_begin(Names, Kinds.size())) {
    TextBuffer Text;
    spellName(Text << '!', Name);
    Kinds.push_back({Text.str().str(), isDebugAttachment(Name)});
  }
}

void MetadataWriter::writeAttachments(Phrase &Out,
                                      MutableArrayRef<Attachment> All,
                                      StringRef Separator) {
  if (All.empty())
    return;
  assert(is_sorted(All, less_first()) && "LLVM sorts attachments by kind");
  if (All.back().first >= Kinds.size())
    learnKinds(All.back().second->getContext());
  // Other kinds are numbered in the order that the context met them.
  auto *Custom = find_if(All, [](const Attachment &A) {
    return A.first >= std::size(FixedKinds);
  });
  if (All.end() - Custom > 1)
    std::stable_sort(Custom, All.end(), [&](const auto &A, const auto &B) {
      return Kinds[A.first].Name < Kinds[B.first].Name;
    });

  for (const Attachment &A : All) {
    unsigned ID = A.first;
    const MDNode &N = *A.second;
    auto IsShown = [&](const Metadata *MD) { return isShown(MD, N); };
    if (Kinds[ID].IsDebugInfo ||
        (ID == LLVMContext::MD_loop && none_of(N.operands(), IsShown)))
      continue;
    Out << Separator << Kinds[ID].Name << " ";
    if (ID == LLVMContext::MD_tbaa)
      writeAccessTag(Out, N);
    else if (ID == LLVMContext::MD_alias_scope || ID == LLVMContext::MD_noalias)
      writeScopes(Out, N);
    else if (ID == LLVMContext::MD_tbaa_struct)
      writeFieldTags(Out, N);
    else
      write(Out, &N);
  }
}

} // namespace irsummary

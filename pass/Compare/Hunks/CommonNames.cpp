//===- CommonNames.cpp - One set of names for two listings ----------------===//

#include "Compare/Hunks/CommonNames.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace irsummary {

static constexpr StringLiteral Prefix = "new";

CommonNames::CommonNames(const Pairing &P)
    : P(P), Numbers(P.New.Locals.size(), NoIndex) {
  // The IR may itself have names like those that are made up here.
  DenseSet<unsigned> Taken;
  for (const Listing *L : {&P.Old.L, &P.New.L})
    for (const Listing::Local &Each : L->Locals) {
      StringRef Name = L->text(Each.Name);
      int Number;
      if (Name.consume_front(Prefix) && !Name.getAsInteger(10, Number) &&
          Number > 0)
        Taken.insert(Number);
    }

  DenseSet<StringRef> OldNames;
  auto IsAvailable = [&](StringRef Name) {
    if (OldNames.empty())
      for (const Listing::Local &Each : P.Old.L.Locals)
        OldNames.insert(P.Old.L.text(Each.Name));
    return !OldNames.contains(Name);
  };

  unsigned Last = 0;
  for (unsigned I = 0; I != Numbers.size(); ++I) {
    StringRef Name = P.New.L.text(P.New.L.Locals[I].Name);
    if (P.New.Locals[I] != NoIndex || (!Name.empty() && IsAvailable(Name)))
      continue;
    do
      Numbers[I] = ++Last;
    while (Taken.contains(Last));
  }
}

void CommonNames::spellNew(TextBuffer &Out, unsigned Local) const {
  if (P.New.Locals[Local] != NoIndex)
    spellOld(Out, P.New.Locals[Local]);
  else if (Numbers[Local] == NoIndex)
    P.New.L.spellLocal(Out, Local);
  else
    Out << P.New.L.Locals[Local].sigil() << Prefix << Numbers[Local];
}

} // namespace irsummary

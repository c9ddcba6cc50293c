//===- Listing.cpp - A function's IR as a plain value ---------------------===//

#include "Model/Listing.h"

namespace irsummary {

static_assert(std::is_trivially_copyable_v<Listing::Line> &&
              std::is_trivially_copyable_v<Listing::Local> &&
              std::is_trivially_copyable_v<Listing::Struct> &&
              std::is_trivially_copyable_v<Listing::Reference>);

StringRef Listing::Local::sigil() const {
  static constexpr llvm::StringLiteral Sigils[] = {"%", "%", "!s", "!d", "!g"};
  return Sigils[Kind];
}

void Listing::spellLocal(TextBuffer &Out, unsigned Index) const {
  const Local &L = Locals[Index];
  Out << L.sigil();
  if (text(L.Name).empty())
    Out << L.Number;
  else
    Out << text(L.Name);
}

void Listing::spellLine(
    TextBuffer &Out, unsigned Index,
    function_ref<void(TextBuffer &, unsigned)> Spell) const {
  const Line &L = Lines[Index];
  if (isLabel(Index)) {
    TextBuffer Name;
    Spell(Name, L.Result);
    Out << Name.str().drop_front() << ':';
    return;
  }
  if (L.Block != NoIndex)
    Out << "  ";
  if (L.Result != NoIndex) {
    Spell(Out, L.Result);
    Out << " = ";
  }
  unsigned Done = L.Text.Begin;
  for (Reference R : references(Index)) {
    Spell(Out << text({Done, R.Offset}), R.Local);
    Done = R.Offset;
  }
  Out << text({Done, L.Text.End});
}

void printListing(raw_ostream &OS, const Listing &L) {
  TextBuffer Text;
  for (unsigned I = 0, E = L.Lines.size(); I != E; ++I) {
    L.spellLine(Text, I, [&](TextBuffer &Out, unsigned Local) {
      L.spellLocal(Out, Local);
    });
    Text << '\n';
  }
  OS << Text.str();
}

} // namespace irsummary

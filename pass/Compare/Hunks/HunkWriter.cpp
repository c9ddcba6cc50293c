//===- HunkWriter.cpp - From a pairing to hunks ---------------------------===//
//
// The lines that read the same, in the same order, are kept. What lies between
// two of them is an edit, and edits close together in a block share a hunk.
//
//===----------------------------------------------------------------------===//

#include "Compare/Hunks/HunkWriter.h"
#include "Compare/Hunks/CommonNames.h"
#include "Compare/Hunks/Highlights.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {
namespace {

/// Replaces some places of Layout::Order with some new lines.
struct Edit {
  Span Places, NewLines;
};

class HunkWriter {
public:
  HunkWriter(const Pairing &P, const Layout &Rearranged)
      : Old(P.Old.L), New(P.New.L), Order(Rearranged.Order), Names(P),
        Structs(Old, New) {}

  Hunk signature();
  Hunk move(const Layout::Move &M);
  /// \p Limit is the first place that belongs to the next hunk.
  Hunk edits(ArrayRef<Edit> Edits, unsigned Limit);

private:
  void addOld(char Sign, unsigned Line);
  void addNew(unsigned Line);
  std::string oldBlock(unsigned Line) const;
  std::string newBlock(unsigned Line) const;
  std::string describe(ArrayRef<Edit> Edits) const;
  Hunk finish(const std::string &Heading, unsigned Line);

  const Listing &Old, &New;
  ArrayRef<unsigned> Order;
  CommonNames Names;
  StructNotes Structs;
  TextBuffer Text;
};

} // namespace

void HunkWriter::addOld(char Sign, unsigned Line) {
  Old.spellLine(Text << Sign, Line, [&](TextBuffer &Out, unsigned Local) {
    Names.spellOld(Out, Local);
  });
  if (Sign == '-')
    Structs.annotate(Text, Old, Line);
  Text << '\n';
}

void HunkWriter::addNew(unsigned Line) {
  New.spellLine(Text << '+', Line, [&](TextBuffer &Out, unsigned Local) {
    Names.spellNew(Out, Local);
  });
  Structs.annotate(Text, New, Line);
  Text << '\n';
}

/// "for.body", but "%7", since a bare number would look like a count.
static std::string blockName(StringRef Operand) {
  return Operand.drop_front(isDigit(Operand[1]) ? 0 : 1).str();
}

std::string HunkWriter::oldBlock(unsigned Line) const {
  TextBuffer Name;
  Names.spellOld(Name, Old.Lines[Old.Lines[Line].Block].Result);
  return blockName(Name.str());
}

std::string HunkWriter::newBlock(unsigned Line) const {
  TextBuffer Name;
  Names.spellNew(Name, New.Lines[New.Lines[Line].Block].Result);
  return blockName(Name.str());
}

Hunk HunkWriter::finish(const std::string &Heading, unsigned Line) {
  Hunk H = {Heading + " (line " + utostr(Line + 1) + ")", Text.str().str(),
            Line + 1};
  Text.clear();
  return H;
}

Hunk HunkWriter::signature() {
  addOld('-', 0);
  addNew(0);
  Hunk H = finish("signature", 0);
  H.Lines = withoutCommonStringAttributes(H.Lines);
  return H;
}

Hunk HunkWriter::move(const Layout::Move &M) {
  unsigned First = M.Lines.Begin, Last = M.Lines.End - 1;
  std::string What = "block " + oldBlock(First);
  if (Old.Lines[First].Block != Old.Lines[Last].Block)
    What = "blocks " + oldBlock(First) + " to " + oldBlock(Last);
  bool IsWhole =
      Old.isLabel(First) && Old.Lines[Last].Block != Old.Lines[Last + 1].Block;
  addOld(' ', First);
  Hunk H = {What + (IsWhole ? ", moved after " : ", partly moved after ") +
                oldBlock(M.After) + " (lines " + utostr(First + 1) + "-" +
                utostr(Last + 1) + " after " + utostr(M.After + 1) + ")",
            Text.str().str(), First + 1, Last + 1, M.After + 1};
  Text.clear();
  return H;
}

std::string HunkWriter::describe(ArrayRef<Edit> Edits) const {
  for (const Edit &E : Edits) {
    unsigned Removed = NoIndex, Added = NoIndex; // The last label of each.
    for (unsigned Place = E.Places.Begin; Place != E.Places.End; ++Place)
      if (Old.isLabel(Order[Place]))
        Removed = Order[Place];
    for (unsigned Line = E.NewLines.Begin; Line != E.NewLines.End; ++Line)
      if (New.isLabel(Line))
        Added = Line;
    // Look at the block of the next line that is kept.
    unsigned OldNext = Order[E.Places.End], NewNext = E.NewLines.End;
    if (Added != NoIndex && Removed == NoIndex &&
        New.Lines[NewNext].Block == Added)
      return newBlock(Added) + ", split from " + oldBlock(OldNext);
    if (Removed != NoIndex && Added == NoIndex &&
        Old.Lines[OldNext].Block == Removed)
      return oldBlock(Removed) + ", merged into " + newBlock(NewNext);
  }
  const Edit &E = Edits.front();
  if (E.Places.Begin == E.Places.End)
    return newBlock(E.NewLines.Begin);
  return oldBlock(Order[E.Places.Begin]);
}

Hunk HunkWriter::edits(ArrayRef<Edit> Edits, unsigned Limit) {
  unsigned First = Edits.front().Places.Begin - 1, Place = First;
  for (const Edit &E : Edits) {
    for (; Place != E.Places.End; ++Place)
      addOld(Place < E.Places.Begin ? ' ' : '-', Order[Place]);
    for (unsigned Line = E.NewLines.Begin; Line != E.NewLines.End; ++Line)
      addNew(Line);
  }
  if (Place < Limit && !Old.isLabel(Order[Place]))
    addOld(' ', Order[Place]);
  return finish("block " + describe(Edits), Order[First]);
}

static std::vector<Edit> findEdits(const Pairing &P, ArrayRef<unsigned> Order) {
  // The signature has a hunk of its own.
  std::vector<Match> Kept = matchesInOrder(
      P, Order, [&](unsigned Line) { return !Line || P.isUnchanged(Line); });
  std::vector<Edit> Edits;
  for (size_t I = 1; I != Kept.size(); ++I) {
    Match A = Kept[I - 1], B = Kept[I];
    if (A.Place + 1 != B.Place || A.NewLine + 1 != B.NewLine)
      Edits.push_back({{A.Place + 1, B.Place}, {A.NewLine + 1, B.NewLine}});
  }
  return Edits;
}

std::vector<Hunk> writeHunks(const Pairing &P, const Layout &Rearranged) {
  HunkWriter Writer(P, Rearranged);
  std::vector<Hunk> Hunks;
  if (!P.isUnchanged(0))
    Hunks.push_back(Writer.signature());

  ArrayRef<unsigned> Order = Rearranged.Order;
  auto AreClose = [&](const Edit &A, const Edit &B) {
    ArrayRef<unsigned> Between =
        Order.slice(A.Places.End, B.Places.Begin - A.Places.End);
    return Between.size() <= 2 &&
           none_of(Between, [&](unsigned I) { return P.Old.L.isLabel(I); });
  };
  // A move comes just before the edits of the lines that it moves.
  ArrayRef<Layout::Move> Moves = Rearranged.Moves;
  unsigned Passed = 0;
  auto WriteMovesUpTo = [&](unsigned Place) {
    for (; !Moves.empty() && Passed <= Place; ++Passed)
      if (Order[Passed] == Moves.front().Lines.Begin) {
        Hunks.push_back(Writer.move(Moves.front()));
        Moves = Moves.drop_front();
      }
  };

  std::vector<Edit> Edits = findEdits(P, Order);
  unsigned Brace = Order.size() - 1;
  for (ArrayRef<Edit> Rest = Edits; !Rest.empty();) {
    size_t Count = 1;
    while (Count != Rest.size() && AreClose(Rest[Count - 1], Rest[Count]))
      ++Count;
    ArrayRef<Edit> Close = Rest.take_front(Count);
    Rest = Rest.drop_front(Count);
    WriteMovesUpTo(Close.back().Places.End);
    Hunks.push_back(Writer.edits(
        Close, Rest.empty() ? Brace : Rest.front().Places.Begin - 1));
  }
  WriteMovesUpTo(Brace);
  assert(Moves.empty() && "moves must be in the new order");
  return Hunks;
}

} // namespace irsummary

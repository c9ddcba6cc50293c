//===- Pairing.cpp - Which lines of two listings correspond ---------------===//

#include "Compare/Hunks/Pairing.h"
#include "Support/Hash.h"
#include <numeric>

using namespace llvm;

namespace irsummary {

Pairing::Side::Side(const Listing &L)
    : L(L), Lines(L.Lines.size(), NoIndex), Locals(L.Locals.size(), NoIndex) {
  for (std::vector<uint64_t> &H : Hashes)
    H.resize(size());
  auto &Own = Hashes[Alone], &Near = Hashes[WithOperands],
       &Wide = Hashes[WithUsers];
  auto AddOperands = [&](uint64_t Hash, unsigned I, ArrayRef<uint64_t> Of) {
    for (Listing::Reference R : L.references(I)) {
      const Listing::Local &Operand = L.Locals[R.Local];
      // An argument goes by its position. Metadata has nothing to go by.
      if (Operand.Line != NoIndex)
        Hash = mix(Hash, Of[Operand.Line]);
      else if (Operand.Kind == Listing::Local::Value)
        Hash = mix(Hash, R.Local);
    }
    return Hash;
  };

  for (unsigned I = 0; I != size(); ++I)
    Own[I] = L.isLabel(I) ? mix(0, L.Lines[I + 1].Shape) : L.Lines[I].Shape;
  for (unsigned I = 0; I != size(); ++I) {
    Near[I] = AddOperands(Own[I], I, Own);
    if (unsigned Label = L.Lines[I].Block; Label < I)
      Near[Label] = mix(Near[Label], Own[I]);
    // A sum, because the order of the users does not matter.
    for (Listing::Reference R : L.references(I))
      if (unsigned Definition = L.Locals[R.Local].Line; Definition != NoIndex)
        Wide[Definition] += Own[I];
  }
  for (unsigned I = 0; I != size(); ++I)
    Wide[I] = AddOperands(mix(Wide[I], Near[I]), I, Near);
}

static unsigned countArguments(const Listing &L) {
  return L.Lines[1].Result; // The entry block is the first local after them.
}

Pairing::Pairing(const Listing &OldListing, const Listing &NewListing)
    : Old(OldListing), New(NewListing) {
  assert(Old.size() > 2 && New.size() > 2 && "both sides must have a body");
  pair(0, 0);
  pair(1, 1);
  pair(Old.size() - 1, New.size() - 1);
  // If an argument was added or removed, their users tell which is which.
  if (countArguments(Old.L) == countArguments(New.L))
    for (unsigned I = 0, E = countArguments(Old.L); I != E; ++I)
      tryPairLocals(I, I);
}

void Pairing::pair(unsigned OldLine, unsigned NewLine) {
  assert(Old.isFree(OldLine) && New.isFree(NewLine) && "paired twice");
  Old.Lines[OldLine] = NewLine;
  New.Lines[NewLine] = OldLine;
  unsigned A = Old.L.Lines[OldLine].Result, B = New.L.Lines[NewLine].Result;
  if (A != NoIndex && B != NoIndex) {
    Old.Locals[A] = B;
    New.Locals[B] = A;
  }
}

void Pairing::unpair(unsigned OldLine) {
  unsigned NewLine = std::exchange(Old.Lines[OldLine], NoIndex);
  New.Lines[NewLine] = NoIndex;
  unsigned A = Old.L.Lines[OldLine].Result, B = New.L.Lines[NewLine].Result;
  if (A != NoIndex && B != NoIndex)
    Old.Locals[A] = New.Locals[B] = NoIndex;
}

bool Pairing::tryPairLocals(unsigned OldLocal, unsigned NewLocal) {
  if (Old.Locals[OldLocal] != NoIndex || New.Locals[NewLocal] != NoIndex)
    return false;
  const Listing::Local &A = Old.L.Locals[OldLocal], &B = New.L.Locals[NewLocal];
  if (A.Kind != B.Kind || (A.Line == NoIndex) != (B.Line == NoIndex))
    return false;
  if (A.Line != NoIndex) {
    if (!Old.isFree(A.Line) || !New.isFree(B.Line))
      return false;
    pair(A.Line, B.Line);
  }
  Old.Locals[OldLocal] = NewLocal;
  New.Locals[NewLocal] = OldLocal;
  return true;
}

bool Pairing::agree(unsigned OldLine, unsigned NewLine) const {
  auto CanPair = [&](Listing::Reference A, Listing::Reference B) {
    unsigned Partner = Old.Locals[A.Local];
    return Partner == B.Local ||
           (Partner == NoIndex && New.Locals[B.Local] == NoIndex);
  };
  ArrayRef<Listing::Reference> Operands = Old.L.references(OldLine);
  return haveSameShape(OldLine, NewLine) &&
         std::equal(Operands.begin(), Operands.end(),
                    New.L.references(NewLine).begin(), CanPair);
}

bool Pairing::isUnchanged(unsigned OldLine) const {
  unsigned NewLine = Old.Lines[OldLine];
  bool Same = NewLine != NoIndex && haveSameShape(OldLine, NewLine);
  if (Same)
    forOperands(OldLine, NewLine,
                [&](unsigned A, unsigned B) { Same &= Old.Locals[A] == B; });
  return Same;
}

std::vector<unsigned> heaviestIncreasing(ArrayRef<Weighted> Items) {
  std::vector<unsigned> Chosen;
  auto IsBefore = [](Weighted A, Weighted B) {
    return A.Position < B.Position;
  };
  if (is_sorted(Items, IsBefore)) {
    Chosen.resize(Items.size());
    std::iota(Chosen.begin(), Chosen.end(), 0);
    return Chosen;
  }

  // A Fenwick tree gives the heaviest chain that ends before a position.
  struct Chain {
    unsigned Weight = 0, Last = NoIndex;
  };
  size_t End = std::max_element(Items.begin(), Items.end(), IsBefore)->Position;
  std::vector<Chain> Tree(End + 2);
  auto BestBefore = [&](size_t Position) {
    Chain Best;
    for (size_t At = Position; At; At &= At - 1)
      if (Tree[At].Weight > Best.Weight)
        Best = Tree[At];
    return Best;
  };
  std::vector<unsigned> Previous(Items.size());
  for (unsigned I = 0; I != Items.size(); ++I) {
    Chain Before = BestBefore(Items[I].Position);
    Previous[I] = Before.Last;
    Chain Longer = {Before.Weight + Items[I].Weight, I};
    for (size_t At = Items[I].Position + 1; At < Tree.size(); At += At & -At)
      if (Longer.Weight > Tree[At].Weight)
        Tree[At] = Longer;
  }
  for (unsigned I = BestBefore(End + 1).Last; I != NoIndex; I = Previous[I])
    Chosen.push_back(I);
  std::reverse(Chosen.begin(), Chosen.end());
  return Chosen;
}

std::vector<Match> matchesInOrder(const Pairing &P, ArrayRef<unsigned> Order,
                                  function_ref<bool(unsigned)> Accept) {
  // When instructions are hoisted, show that they rose and not that a label
  // sank, even though that takes a few more lines.
  constexpr unsigned LabelWeight = 32;
  std::vector<unsigned> Places;
  std::vector<Weighted> Items;
  Places.reserve(Order.size());
  Items.reserve(Order.size());
  for (unsigned Place = 0; Place != Order.size(); ++Place)
    if (unsigned Line = Order[Place]; !P.Old.isFree(Line) && Accept(Line)) {
      Places.push_back(Place);
      Items.push_back(
          {P.Old.Lines[Line], P.Old.L.isLabel(Line) ? LabelWeight : 1});
    }
  std::vector<Match> Matches;
  Matches.reserve(Items.size());
  for (unsigned I : heaviestIncreasing(Items))
    Matches.push_back({Places[I], Items[I].Position});
  return Matches;
}

} // namespace irsummary

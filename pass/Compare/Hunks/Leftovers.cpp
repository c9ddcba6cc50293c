//===- Leftovers.cpp - Values that have changed or moved ------------------===//
//
// An instruction that has changed or moved is in the diff whatever it is paired
// with. But its users are not, provided that its value keeps its name. So the
// users have the first say in which new value it has become.
//
//===----------------------------------------------------------------------===//

#include "Compare/Hunks/Pairing.h"
#include "Compare/Hunks/Tokens.h"
#include "Support/Hash.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;

namespace irsummary {

/// Pairs the free operands of paired lines, and their operands in turn.
static void pairOperands(Pairing &P, bool OnlyIfAgreeing) {
  std::vector<unsigned> Worklist;
  for (unsigned Line = 0; Line != P.Old.size(); ++Line) {
    if (!P.Old.isFree(Line))
      Worklist.push_back(Line);
    while (!Worklist.empty()) {
      unsigned Old = Worklist.back(), New = P.Old.Lines[Old];
      Worklist.pop_back();
      if (OnlyIfAgreeing && !P.agree(Old, New))
        continue;
      P.forOperands(Old, New, [&](unsigned A, unsigned B) {
        if (P.tryPairLocals(A, B) && P.Old.L.Locals[A].Line != NoIndex)
          Worklist.push_back(P.Old.L.Locals[A].Line);
      });
    }
  }
}

/// Pairs free instructions that read the same, wherever they are.
static void pairIdentical(Pairing &P) {
  auto HashOf = [](const Listing &L, unsigned Line, auto AsOld) {
    uint64_t Hash = L.Lines[Line].Shape;
    for (Listing::Reference R : L.references(Line))
      Hash = mix(Hash, AsOld(R.Local));
    return Hash >> 1; // Clear of the keys that DenseMap reserves.
  };
  DenseMap<uint64_t, SmallVector<unsigned, 2>> Waiting;
  for (unsigned Line = P.Old.size(); Line--;)
    if (P.Old.isFree(Line) && !P.Old.L.isLabel(Line))
      Waiting[HashOf(P.Old.L, Line, [](unsigned A) { return A; })].push_back(
          Line);
  for (unsigned Line = 0; Line != P.New.size(); ++Line) {
    if (!P.New.isFree(Line))
      continue;
    auto It = Waiting.find(
        HashOf(P.New.L, Line, [&](unsigned B) { return P.New.Locals[B]; }));
    if (It != Waiting.end() && !It->second.empty())
      P.pair(It->second.pop_back_val(), Line);
  }
}

/// Pairs free lines that have the same opcode and follow paired lines.
static void pairNeighbors(Pairing &P, ArrayRef<unsigned> Order) {
  auto Opcode = [](const Listing &L, unsigned Line) {
    return opcodeOf(L.text(L.Lines[Line].Text));
  };
  for (size_t Place = 1; Place != Order.size(); ++Place) {
    unsigned Old = Order[Place], Above = Order[Place - 1];
    if (!P.Old.isFree(Old) || P.Old.isFree(Above))
      continue;
    unsigned New = P.Old.Lines[Above] + 1;
    if (P.New.isFree(New) && P.Old.L.isLabel(Old) == P.New.L.isLabel(New) &&
        Opcode(P.Old.L, Old) == Opcode(P.New.L, New))
      P.pair(Old, New);
  }
}

void pairLeftovers(Pairing &P, ArrayRef<unsigned> Order) {
  // Lines with different operands were paired for their place alone. Set them
  // aside, in case a better partner is somewhere else.
  std::vector<std::pair<unsigned, unsigned>> Doubtful;
  for (unsigned Old = 1; Old != P.Old.size(); ++Old)
    if (!P.Old.isFree(Old) && !P.agree(Old, P.Old.Lines[Old]))
      Doubtful.emplace_back(Old, P.Old.Lines[Old]);
  for (auto [Old, New] : Doubtful)
    P.unpair(Old);
  auto Restore = [&](bool OnlyIfAgreeing) {
    for (auto [Old, New] : Doubtful)
      if (P.Old.isFree(Old) && P.New.isFree(New) &&
          (!OnlyIfAgreeing || P.agree(Old, New)))
        P.pair(Old, New);
  };

  pairOperands(P, /*OnlyIfAgreeing=*/true);
  Restore(/*OnlyIfAgreeing=*/true);
  pairIdentical(P);
  Restore(/*OnlyIfAgreeing=*/false);
  pairNeighbors(P, Order);
  pairOperands(P, /*OnlyIfAgreeing=*/false);
}

} // namespace irsummary

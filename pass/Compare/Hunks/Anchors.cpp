//===- Anchors.cpp - Lines that are recognised anywhere -------------------===//
//
// A hash that occurs once on each side pairs two lines. From each pair, the
// pairing spreads to the lines above and below and to the operands, for as long
// as their hashes are equal too. The most selective hash has the first turn.
//
//===----------------------------------------------------------------------===//

#include "Compare/Hunks/Pairing.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;

namespace irsummary {
namespace {

class AnchorRound {
public:
  AnchorRound(Pairing &P, Pairing::Reach Reach)
      : P(P), OldHashes(P.Old.Hashes[Reach]), NewHashes(P.New.Hashes[Reach]) {}

  void run() {
    Queue.reserve(P.Old.size());
    for (unsigned Line = 0; Line != P.Old.size(); ++Line)
      if (!P.Old.isFree(Line))
        Queue.push_back(Line);
    pairUnique();
    spread();
  }

private:
  void pairUnique() {
    constexpr unsigned Many = NoIndex - 1;
    struct Occurrences {
      unsigned Old = NoIndex, New = NoIndex;
    };
    // The shift keeps clear of the keys that DenseMap reserves.
    DenseMap<uint64_t, Occurrences> Seen(P.Old.size() - Queue.size());
    for (unsigned Line = 0; Line != P.Old.size(); ++Line)
      if (P.Old.isFree(Line)) {
        unsigned &Old = Seen[OldHashes[Line] >> 1].Old;
        Old = Old == NoIndex ? Line : Many;
      }
    for (unsigned Line = 0; Line != P.New.size(); ++Line)
      if (P.New.isFree(Line))
        if (auto It = Seen.find(NewHashes[Line] >> 1); It != Seen.end())
          It->second.New = It->second.New == NoIndex ? Line : Many;
    for (unsigned Line = 0; Line != P.Old.size(); ++Line)
      if (P.Old.isFree(Line))
        if (Occurrences Found = Seen.lookup(OldHashes[Line] >> 1);
            Found.Old == Line && Found.New < Many)
          pair(Line, Found.New);
  }

  void pair(unsigned Old, unsigned New) {
    P.pair(Old, New);
    Queue.push_back(Old);
  }

  bool tryPair(unsigned Old, unsigned New) {
    if (Old >= P.Old.size() || New >= P.New.size() || !P.Old.isFree(Old) ||
        !P.New.isFree(New) || OldHashes[Old] != NewHashes[New] ||
        !P.agree(Old, New))
      return false;
    pair(Old, New);
    return true;
  }

  /// Breadth first, so that a line goes with the anchor nearest to it.
  void spread() {
    for (size_t Next = 0; Next != Queue.size();) {
      unsigned Old = Queue[Next++], New = P.Old.Lines[Old];
      P.forOperands(Old, New, [&](unsigned A, unsigned B) {
        if (P.Old.Locals[A] == NoIndex)
          tryPair(P.Old.L.Locals[A].Line, P.New.L.Locals[B].Line);
      });
      tryPair(Old + 1, New + 1);
      tryPair(Old - 1, New - 1);
    }
  }

  Pairing &P;
  ArrayRef<uint64_t> OldHashes, NewHashes;
  std::vector<unsigned> Queue; ///< Paired old lines.
};

} // namespace

/// For each label of \p L, the last line of its block.
static std::vector<unsigned> findBlockEnds(const Listing &L) {
  std::vector<unsigned> Ends(L.Lines.size(), NoIndex);
  for (unsigned Line = 1; Line + 1 != L.Lines.size(); ++Line)
    Ends[L.Lines[Line].Block] = Line;
  return Ends;
}

/// Pairs the blocks that paired lines refer to, and the terminators of paired
/// blocks. This finds a block whose instructions have changed or been hoisted.
static void followBranches(Pairing &P) {
  std::vector<unsigned> OldEnds = findBlockEnds(P.Old.L),
                        NewEnds = findBlockEnds(P.New.L), Worklist;
  for (unsigned Line = P.Old.size() - 2; Line; --Line)
    if (!P.Old.isFree(Line))
      Worklist.push_back(Line);
  // This tells a block from a new one on the edge that leads to it.
  auto EndAlike = [&](unsigned OldLabel, unsigned NewLabel) {
    return OldLabel != NoIndex && NewLabel != NoIndex &&
           P.haveSameShape(OldEnds[OldLabel], NewEnds[NewLabel]);
  };
  while (!Worklist.empty()) {
    unsigned Old = Worklist.back(), New = P.Old.Lines[Old];
    Worklist.pop_back();
    if (!P.agree(Old, New))
      continue;
    P.forOperands(Old, New, [&](unsigned A, unsigned B) {
      const Listing::Local &Target = P.Old.L.Locals[A];
      if (Target.Kind == Listing::Local::Block &&
          EndAlike(Target.Line, P.New.L.Locals[B].Line) &&
          P.tryPairLocals(A, B))
        Worklist.push_back(Target.Line);
    });

    unsigned OldEnd = OldEnds[P.Old.L.Lines[Old].Block];
    unsigned NewEnd = NewEnds[P.New.L.Lines[New].Block];
    if (!P.Old.isFree(OldEnd) || !P.New.isFree(NewEnd) ||
        !P.agree(OldEnd, NewEnd))
      continue;
    // Terminators look too much alike to go by their shape alone.
    auto IsPaired = [&](Listing::Reference R) {
      return P.Old.Locals[R.Local] != NoIndex;
    };
    if (any_of(P.Old.L.references(OldEnd), IsPaired)) {
      P.pair(OldEnd, NewEnd);
      Worklist.push_back(OldEnd);
    }
  }
}

void pairAnchors(Pairing &P) {
  for (auto Reach :
       {Pairing::WithUsers, Pairing::WithOperands, Pairing::Alone}) {
    AnchorRound(P, Reach).run();
    followBranches(P);
  }
}

} // namespace irsummary

//===- Pairing.h - Which lines of two listings correspond -------*- C++ -*-===//
//
// Any one-to-one pairing gives a correct diff, since a line is left out of the
// diff only if it reads the same under the pairing. A better one gives a
// shorter diff. It is built in four steps, which are declared at the end of
// this file.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_COMPARE_HUNKS_PAIRING_H
#define IRSUMMARY_COMPARE_HUNKS_PAIRING_H

#include "Model/Listing.h"

namespace irsummary {

class Pairing {
public:
  /// Hashes of a line that take in more and more of its surroundings. Those
  /// that take in more tell repetitive code apart, but more changes upset them.
  enum Reach {
    Alone,        ///< Its shape; for a label, that of the first instruction.
    WithOperands, ///< And the shapes of its operands, or of a label's block.
    WithUsers,    ///< And those of its users and of its operands' operands.
    NumReaches
  };

  struct Side {
    explicit Side(const Listing &L);

    const Listing &L;
    /// The partner of each on the other side, or NoIndex.
    std::vector<unsigned> Lines, Locals;
    std::vector<uint64_t> Hashes[NumReaches];

    unsigned size() const { return Lines.size(); }
    bool isFree(unsigned Line) const { return Lines[Line] == NoIndex; }
  };

  /// Pairs the signatures, the entry blocks' labels and the closing braces.
  Pairing(const Listing &OldListing, const Listing &NewListing);

  Side Old, New;

  /// Pairs two free lines, and the locals that they define.
  void pair(unsigned OldLine, unsigned NewLine);
  void unpair(unsigned OldLine);

  /// Pairs two locals and their lines, if they are free and of one kind.
  bool tryPairLocals(unsigned OldLocal, unsigned NewLocal);

  bool haveSameShape(unsigned OldLine, unsigned NewLine) const {
    return Old.L.Lines[OldLine].Shape == New.L.Lines[NewLine].Shape &&
           Old.L.references(OldLine).size() == New.L.references(NewLine).size();
  }

  /// Whether two lines will read the same if their free operands get paired.
  bool agree(unsigned OldLine, unsigned NewLine) const;

  /// Whether \p OldLine has a partner that reads the same.
  bool isUnchanged(unsigned OldLine) const;

  /// Calls \p Visit with the two locals that stand at each place in two lines,
  /// provided that the lines have equally many.
  template <typename Fn>
  void forOperands(unsigned OldLine, unsigned NewLine, Fn Visit) const {
    ArrayRef<Listing::Reference> A = Old.L.references(OldLine),
                                 B = New.L.references(NewLine);
    if (A.size() == B.size())
      for (size_t I = 0; I != A.size(); ++I)
        Visit(A[I].Local, B[I].Local);
  }
};

/// The old lines, rearranged so that their blocks are in the new order.
struct Layout {
  struct Move {
    Span Lines;
    unsigned After;
  };
  std::vector<Move> Moves;
  std::vector<unsigned> Order; ///< The old lines, once the moves are made.
};

/// A place in Layout::Order, and the new line that is paired with it.
struct Match {
  unsigned Place, NewLine;
};

/// As many paired lines as are in the same order on both sides, labels before
/// others. Only old lines that \p Accept takes are considered.
std::vector<Match> matchesInOrder(const Pairing &P, ArrayRef<unsigned> Order,
                                  function_ref<bool(unsigned)> Accept);

/// The indices of the heaviest subsequence whose positions increase.
struct Weighted {
  unsigned Position, Weight;
};
std::vector<unsigned> heaviestIncreasing(ArrayRef<Weighted> Items);

/// Step 1: pairs the lines that can be recognised wherever they are.
void pairAnchors(Pairing &P);

/// Step 2: finds the blocks, or large parts of blocks, that have moved.
Layout findMoves(const Pairing &P);

/// Step 3: drops the pairs that are out of order, and aligns the lines between
/// those that remain.
void fillGaps(Pairing &P, ArrayRef<unsigned> Order);

/// Step 4: pairs the values whose instruction has changed or moved, so that
/// their users read the same.
void pairLeftovers(Pairing &P, ArrayRef<unsigned> Order);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_HUNKS_PAIRING_H

//===- Gaps.cpp - Aligning the lines between anchors ----------------------===//
//
// Each gap is aligned by dynamic programming, for the highest total score. A
// large gap is taken a window at a time, which keeps the cost linear.
//
//===----------------------------------------------------------------------===//

#include "Compare/Hunks/Pairing.h"

using namespace llvm;

namespace irsummary {
namespace {

class GapFiller {
public:
  GapFiller(Pairing &P, ArrayRef<unsigned> Order)
      : P(P), Order(Order), Expected(P.Old.Locals.size(), NoIndex) {
    for (unsigned Line = 0; Line != P.Old.size(); ++Line)
      if (!P.Old.isFree(Line))
        P.forOperands(Line, P.Old.Lines[Line], [&](unsigned A, unsigned B) {
          if (Expected[A] == NoIndex && P.New.Locals[B] == NoIndex)
            Expected[A] = B;
        });
  }

  /// Aligns the lines from \p From up to \p To.
  void fill(Match From, Match To) {
    while (From.Place != To.Place && From.NewLine != To.NewLine) {
      unsigned Rows = To.Place - From.Place;
      unsigned Columns = To.NewLine - From.NewLine;
      // The window has the proportions of the gap.
      unsigned Shorter = std::min(Rows, Columns);
      bool IsLast = Shorter <= WindowSize;
      if (!IsLast) {
        Rows = uint64_t(Rows) * WindowSize / Shorter;
        Columns = uint64_t(Columns) * WindowSize / Shorter;
      }
      scoreWindow(From, Rows, Columns);
      // The far half of a window was aligned without seeing what follows it.
      From = IsLast ? pairBest(From, Rows, Columns, Columns)
                    : pairBest(From, Rows / 2, Columns / 2, Columns);
    }
  }

private:
  static constexpr unsigned WindowSize = 96;

  /// Roughly, how many lines of diff the pair saves, times four.
  unsigned score(unsigned Old, unsigned New) const {
    if (!P.haveSameShape(Old, New))
      return 0;
    unsigned Score = P.agree(Old, New) ? 8 : 1;
    for (unsigned Reach = 0; Reach != Pairing::NumReaches; ++Reach)
      Score += P.Old.Hashes[Reach][Old] == P.New.Hashes[Reach][New];
    unsigned Result = P.Old.L.Lines[Old].Result;
    if (Result != NoIndex && Expected[Result] == P.New.L.Lines[New].Result)
      Score += 8;
    return Score;
  }

  /// Finds the best score from each cell of the window to its end.
  void scoreWindow(Match From, size_t Rows, size_t Columns) {
    size_t Width = Columns + 1;
    Best.assign((Rows + 1) * Width, 0);
    const Listing::Line *NewLines = &P.New.L.Lines[From.NewLine];
    for (size_t Row = Rows; Row--;) {
      unsigned Old = Order[From.Place + Row];
      uint64_t Shape = P.Old.L.Lines[Old].Shape;
      unsigned *Here = &Best[Row * Width], *Below = Here + Width;
      for (size_t I = Columns; I--;) {
        Here[I] = std::max(Here[I + 1], Below[I]);
        if (NewLines[I].Shape == Shape)
          Here[I] =
              std::max(Here[I], Below[I + 1] + score(Old, From.NewLine + I));
      }
    }
  }

  /// Follows the best path for \p Rows or \p Columns, and says where it ended.
  Match pairBest(Match From, unsigned Rows, unsigned Columns,
                 size_t WindowColumns) {
    size_t Width = WindowColumns + 1;
    unsigned Row = 0, Column = 0;
    SmallVector<std::pair<unsigned, unsigned>, 16> Pairs;
    while (Row != Rows && Column != Columns) {
      const unsigned *Here = &Best[Row * Width + Column];
      unsigned Old = Order[From.Place + Row], New = From.NewLine + Column;
      unsigned Score = score(Old, New);
      if (Score && *Here == Here[Width + 1] + Score) {
        Pairs.emplace_back(Old, New);
        ++Row;
        ++Column;
      } else if (*Here == Here[Width] &&
                 (*Here != Here[1] ||
                  uint64_t(Row) * Columns <= uint64_t(Column) * Rows)) {
        ++Row; // On a tie, keep to the diagonal.
      } else {
        ++Column;
      }
    }
    // Only now, because a pair changes the scores.
    for (auto [Old, New] : Pairs)
      P.pair(Old, New);
    return {From.Place + Row, From.NewLine + Column};
  }

  Pairing &P;
  ArrayRef<unsigned> Order;
  /// For each old local, the new one that a paired user has in its place.
  std::vector<unsigned> Expected;
  std::vector<unsigned> Best;
};

} // namespace

/// The most pairs that there is room for between two matches.
static unsigned roomBetween(Match A, Match B) {
  return std::min(B.Place - A.Place, B.NewLine - A.NewLine) - 1;
}

/// Drops each run of matches that keeps far more lines apart than it pairs, as
/// when one distinctive line has moved a long way through repetitive code.
static void dropStrays(std::vector<Match> &Matches) {
  constexpr unsigned Tolerance = 16;
  size_t Kept = 0;
  for (size_t Begin = 0, End; Begin != Matches.size(); Begin = End) {
    End = Begin + 1;
    while (End != Matches.size() &&
           Matches[End].Place - Matches[Begin].Place ==
               Matches[End].NewLine - Matches[Begin].NewLine)
      ++End;
    if (Begin != 0 && End != Matches.size()) {
      Match Before = Matches[Kept - 1], After = Matches[End];
      size_t With = roomBetween(Before, Matches[Begin]) +
                    roomBetween(Matches[End - 1], After) +
                    Matches[End - 1].Place - Matches[Begin].Place;
      if (roomBetween(Before, After) > With + Tolerance * (End - Begin))
        continue;
    }
    for (size_t I = Begin; I != End; ++I)
      Matches[Kept++] = Matches[I];
  }
  Matches.resize(Kept);
}

void fillGaps(Pairing &P, ArrayRef<unsigned> Order) {
  std::vector<Match> Matches =
      matchesInOrder(P, Order, [](unsigned) { return true; });
  dropStrays(Matches);
  assert(Matches.front().Place == 0 &&
         Matches.back().Place == Order.size() - 1 && "the ends always match");
  for (size_t I = 1; I != Matches.size(); ++I)
    for (unsigned At = Matches[I - 1].Place + 1; At != Matches[I].Place; ++At)
      if (!P.Old.isFree(Order[At]))
        P.unpair(Order[At]);

  GapFiller Filler(P, Order);
  for (size_t I = 1; I != Matches.size(); ++I)
    Filler.fill({Matches[I - 1].Place + 1, Matches[I - 1].NewLine + 1},
                Matches[I]);
}

} // namespace irsummary

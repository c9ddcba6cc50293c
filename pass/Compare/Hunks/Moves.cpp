//===- Moves.cpp - Blocks that have moved ---------------------------------===//
//
// The old listing is cut into pieces: a block is one piece, or several if it
// has been split. The heaviest set of pieces that are already in the new order
// stays put, and the rest move. A few instructions that go to another block are
// not a piece, because a reader wants to see which they are.
//
//===----------------------------------------------------------------------===//

#include "Compare/Hunks/Pairing.h"

using namespace llvm;

namespace irsummary {
namespace {

struct Piece {
  Span Lines;
  unsigned Position; ///< The new line at which it starts.
  unsigned Weight;   ///< How many of its lines have a partner.
};

} // namespace

/// From the middle of a block, fewer lines than this are not a piece.
static constexpr unsigned FewestInnerLines = 12;

static bool isWorthMoving(const Piece &Moved) {
  unsigned Size = Moved.Lines.End - Moved.Lines.Begin;
  return Moved.Weight >= 4 || (Moved.Weight >= 2 && 2 * Moved.Weight >= Size);
}

static void cutBlock(const Pairing &P, Span Block, std::vector<Piece> &Pieces) {
  auto NewBlock = [&](unsigned Line) { return P.New.L.Lines[Line].Block; };
  SmallVector<Piece, 8> Runs; // Of lines whose partners share a block.
  for (unsigned Line = Block.Begin; Line != Block.End; ++Line) {
    unsigned Partner = P.Old.Lines[Line];
    if (Partner == NoIndex)
      continue;
    if (Runs.empty() || NewBlock(Runs.back().Position) != NewBlock(Partner))
      Runs.push_back({{Line, Line}, Partner, 0});
    Runs.back().Lines.End = Line + 1;
    ++Runs.back().Weight;
  }
  if (Runs.empty())
    return;

  // A block that keeps both ends may lose instructions, but is not split.
  bool IsIntact =
      Runs.front().Lines.Begin == Block.Begin &&
      Runs.back().Lines.End == Block.End &&
      NewBlock(Runs.front().Position) == NewBlock(Runs.back().Position);
  size_t First = Pieces.size();
  for (const Piece &Run : Runs) {
    bool Continues = Pieces.size() != First &&
                     NewBlock(Pieces.back().Position) == NewBlock(Run.Position);
    if (Continues) {
      Pieces.back().Weight += Run.Weight;
    } else if (Run.Lines.Begin == Block.Begin || Run.Lines.End == Block.End ||
               (Run.Weight >= FewestInnerLines && !IsIntact)) {
      if (Pieces.size() != First)
        Pieces.back().Lines.End = Run.Lines.Begin;
      Pieces.push_back(Run);
    }
  }
  if (Pieces.size() != First) {
    Pieces[First].Lines.Begin = Block.Begin;
    Pieces.back().Lines.End = Block.End;
  }
}

static std::vector<Piece> cutIntoPieces(const Pairing &P) {
  // Nothing can move before the signature and the entry block's label.
  std::vector<Piece> Pieces = {{{0, 2}, 0, 1}};
  for (unsigned Begin = 2, Last = P.Old.size() - 1; Begin != Last;) {
    unsigned End = Begin + 1;
    while (End != Last && !P.Old.L.isLabel(End))
      ++End;
    cutBlock(P, {Begin, End}, Pieces);
    Begin = End;
  }
  return Pieces;
}

/// Makes the moves on a linked list of the lines.
static std::vector<unsigned> orderAfter(ArrayRef<Layout::Move> Moves,
                                        unsigned Size) {
  std::vector<unsigned> Next(Size), Previous(Size), Order(Size);
  for (unsigned Line = 0; Line != Size; ++Line) {
    Next[Line] = Line + 1;
    Previous[Line] = Line - 1;
  }
  auto Link = [&](unsigned From, unsigned To) {
    Next[From] = To;
    Previous[To] = From;
  };
  for (const Layout::Move &M : Moves) {
    Link(Previous[M.Lines.Begin], Next[M.Lines.End - 1]);
    Link(M.Lines.End - 1, Next[M.After]);
    Link(M.After, M.Lines.Begin);
  }
  for (unsigned Place = 1; Place != Size; ++Place)
    Order[Place] = Next[Order[Place - 1]];
  return Order;
}

Layout findMoves(const Pairing &P) {
  std::vector<Piece> Pieces = cutIntoPieces(P);
  std::vector<Weighted> Items;
  Items.reserve(Pieces.size());
  for (const Piece &Each : Pieces)
    Items.push_back({Each.Position, Each.Weight});
  std::vector<bool> Stays(Pieces.size());
  for (unsigned I : heaviestIncreasing(Items))
    Stays[I] = true;

  std::vector<unsigned> NewOrder;
  for (unsigned I = 0; I != Pieces.size(); ++I)
    if (Stays[I] || isWorthMoving(Pieces[I]))
      NewOrder.push_back(I);
  sort(NewOrder, [&](unsigned A, unsigned B) {
    return Pieces[A].Position < Pieces[B].Position;
  });

  Layout Result;
  std::vector<Layout::Move> &Moves = Result.Moves;
  for (size_t I = 1; I < NewOrder.size(); ++I) {
    if (Stays[NewOrder[I]])
      continue;
    Span Lines = Pieces[NewOrder[I]].Lines;
    if (!Stays[NewOrder[I - 1]] && NewOrder[I] == NewOrder[I - 1] + 1)
      Moves.back().Lines.End = Lines.End;
    else
      Moves.push_back({Lines, Pieces[NewOrder[I - 1]].Lines.End - 1});
  }
  Result.Order = orderAfter(Moves, P.Old.size());
  return Result;
}

} // namespace irsummary

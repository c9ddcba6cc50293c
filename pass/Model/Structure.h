//===- Structure.h - A function's blocks, phis and loops --------*- C++ -*-===//
//
// Everything lies in a few flat arrays and refers to the rest by index, so that
// filling a reused Structure allocates nothing.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_STRUCTURE_H
#define IRSUMMARY_MODEL_STRUCTURE_H

#include "Support/LLVM.h"
#include "Support/TextBuffer.h"
#include <string>
#include <vector>

namespace irsummary {

inline constexpr unsigned NoIndex = ~0U;

/// A half-open range of one of Structure's arrays.
struct Span {
  unsigned Begin = 0, End = 0;
};

struct Structure {
  struct Block {
    Span Name;
    Span Successors;
    unsigned Instructions = 0;
    unsigned Loop = NoIndex; ///< The innermost loop that holds it.
    bool Reachable = false;
  };
  struct Incoming {
    Span Value;
    unsigned Block = 0;
  };
  struct Phi {
    Span Name;
    unsigned Block = 0;
    Span Pairs;
  };
  struct Edge {
    unsigned From = 0, To = 0;
  };
  struct Loop {
    unsigned Header = 0;
    unsigned Parent = NoIndex;
    unsigned Depth = 1;
    unsigned Blocks = 0, Instructions = 0; ///< With those of nested loops.
    bool Innermost = true;
    bool Irreducible = false;
    bool Vector = false;
    Span Location; ///< "file.c:12", or empty.
  };

  std::vector<Block> Blocks; ///< In source order.
  std::vector<Phi> Phis;
  std::vector<Edge> BackEdges; ///< In the order found.
  std::vector<Loop> Loops;     ///< By header, in source order.

  std::vector<unsigned> AllSuccessors;
  std::vector<Incoming> AllPairs;
  TextBuffer AllText; ///< Names and values, spelt and printable.

  StringRef text(Span S) const {
    return {AllText.str().data() + S.Begin, S.End - S.Begin};
  }
  StringRef blockName(unsigned Index) const { return text(Blocks[Index].Name); }
  ArrayRef<unsigned> successors(const Block &B) const {
    return slice(AllSuccessors, B.Successors);
  }
  ArrayRef<Incoming> pairs(const Phi &P) const {
    return slice(AllPairs, P.Pairs);
  }

  /// Keeps what \p Write appends to the TextBuffer that it is given.
  template <typename Fn> Span addText(Fn Write) {
    unsigned Begin = AllText.size();
    Write(AllText);
    return {Begin, static_cast<unsigned>(AllText.size())};
  }

  void clear() {
    Blocks.clear();
    Phis.clear();
    BackEdges.clear();
    Loops.clear();
    AllSuccessors.clear();
    AllPairs.clear();
    AllText.clear();
  }

private:
  template <typename T>
  static ArrayRef<T> slice(const std::vector<T> &All, Span S) {
    return {All.data() + S.Begin, S.End - S.Begin};
  }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_STRUCTURE_H

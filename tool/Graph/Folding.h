//===- Folding.h - A control-flow graph small enough to read ----*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_GRAPH_FOLDING_H
#define IRSUMMARY_TOOL_GRAPH_FOLDING_H

#include "Model/Structure.h"

namespace irsummary {

/// How many boxes a reader can take in.
inline constexpr unsigned ReadableBoxes = 60;

/// What has become of a block, in a diff.
enum class Mark : char { None, Changed, Added, Removed };

/// What to draw of a function. Each block is in exactly one box.
struct Graph {
  struct Box {
    enum Kind {
      Block,
      FoldedLoop,
      Rest, ///< What there was no room for, of a loop or of the function.
    };
    Kind Holds = Block;
    unsigned Index = NoIndex;  ///< Of the block or the folded loop.
    unsigned Within = NoIndex; ///< The loop that is drawn around it.
    unsigned Blocks = 0, Instructions = 0;
    unsigned Marked = 0;    ///< How many of those blocks are.
    Mark Fate = Mark::None; ///< Of the last of them.
  };
  struct Edge {
    unsigned From = 0, To = 0; ///< Boxes.
    bool Back = false;
  };

  std::vector<Box> Boxes;    ///< By their first block, in source order.
  std::vector<Edge> Edges;   ///< Each once.
  bool HasStretches = false; ///< Whether a Rest box is a run of blocks.
};

/// Folds the loops of \p Body that do not fit in \p Limit boxes, the inner ones
/// first. If more than twice that many would remain, keeps those nearest the
/// start, and the largest loops. A limit of 0 folds nothing.
///
/// With \p Marks, one for each block, keeps the marked blocks and their
/// neighbours instead, and folds the stretches between them.
Graph foldGraph(const Structure &Body, unsigned Limit = ReadableBoxes,
                ArrayRef<Mark> Marks = {});

/// A sentence on what \p G does not show; empty if it shows every block.
std::string describeFolding(const Graph &G);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_GRAPH_FOLDING_H

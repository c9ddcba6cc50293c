//===- Folding.h - A control-flow graph small enough to read ----*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_GRAPH_FOLDING_H
#define IRSUMMARY_TOOL_GRAPH_FOLDING_H

#include "Model/Structure.h"

namespace irsummary {

/// How many boxes a reader can take in.
inline constexpr unsigned ReadableBoxes = 60;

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
  };
  struct Edge {
    unsigned From = 0, To = 0; ///< Boxes.
    bool Back = false;
  };

  std::vector<Box> Boxes;  ///< By their first block, in source order.
  std::vector<Edge> Edges; ///< Each once.
};

/// Folds the loops of \p Body that do not fit in \p Limit boxes, the inner ones
/// first. If more than twice that many would remain, keeps those nearest the
/// start, and the largest loops. A limit of 0 folds nothing.
Graph foldGraph(const Structure &Body, unsigned Limit = ReadableBoxes);

/// A sentence on what \p G does not show; empty if it shows every block.
std::string describeFolding(const Graph &G);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_GRAPH_FOLDING_H

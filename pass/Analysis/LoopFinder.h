//===- LoopFinder.h - Reachability, back edges and loops --------*- C++ -*-===//
//
// One depth-first search gives the back edges. Each target of one heads a loop:
// the blocks of its search subtree that reach it without leaving that subtree
// (Havlak's loop forest). LLVM's LoopInfo misses irreducible loops, and its
// CycleInfo is quadratic in ordinary nests, so neither will do.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_LOOPFINDER_H
#define IRSUMMARY_ANALYSIS_LOOPFINDER_H

#include "Model/Structure.h"

namespace irsummary {

class LoopFinder {
public:
  /// From the blocks and successors of \p S, fills in which blocks are
  /// reachable, the back edges and the loops. Near-linear in the edges.
  void run(Structure &S);

private:
  /// A reachable block. Nodes are numbered in preorder, so that the subtree of
  /// node N is the range N..Last.
  struct Node {
    unsigned Block;
    unsigned Parent;
    unsigned Last = NoIndex; ///< NoIndex while on the search stack.
    /// The lowest and highest node with an edge to this one, or into its loop.
    unsigned MinSource, MaxSource;
    unsigned MergedInto = NoIndex;
    unsigned Loop = NoIndex; ///< The loop that it heads.
    /// Lists in Links: cross edges that lie within this subtree and no smaller
    /// one; and edges to follow backwards from this node or its loop.
    unsigned Waiting = NoIndex, Sources = NoIndex;
  };
  struct Link {
    unsigned From, To, Next;
  };
  struct Frame {
    unsigned Node, NextSuccessor, EndSuccessor;
  };

  void search(Structure &S);
  void visitEdge(Structure &S, unsigned From, unsigned To);
  void link(unsigned &List, unsigned From, unsigned To);
  unsigned representative(unsigned N);
  void collectLoop(Structure &S, unsigned Header);

  std::vector<Node> Nodes;
  std::vector<unsigned> NodeOfBlock;
  std::vector<Link> Links;
  std::vector<Frame> Stack;
  std::vector<unsigned> Worklist;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_LOOPFINDER_H

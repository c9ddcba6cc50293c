//===- LoopFinder.cpp - Reachability, back edges and loops ----------------===//

#include "Analysis/LoopFinder.h"

using namespace llvm;

namespace irsummary {

void LoopFinder::link(unsigned &List, unsigned From, unsigned To) {
  Links.push_back({From, To, List});
  List = Links.size() - 1;
}

/// Handles an edge to a node that the search has seen before.
void LoopFinder::visitEdge(Structure &S, unsigned From, unsigned To) {
  Node &Target = Nodes[To];
  if (Target.Last == NoIndex) {
    S.BackEdges.push_back({Nodes[From].Block, Target.Block});
    link(Target.Sources, From, To);
    return;
  }
  Target.MinSource = std::min(Target.MinSource, From);
  Target.MaxSource = std::max(Target.MaxSource, From);
  // A loop that holds both ends of a forward edge holds the tree path between
  // them anyway. A cross edge matters only to loops whose subtree holds both
  // ends, so it waits at their common ancestor. Havlak instead hands it from
  // loop to loop, which is quadratic.
  if (To > From)
    return;
  auto Above = partition_point(Stack, [&](Frame &F) { return F.Node < To; });
  link(Nodes[std::prev(Above)->Node].Waiting, From, To);
}

[[gnu::flatten]] void LoopFinder::search(Structure &S) {
  Nodes.clear();
  Links.clear();
  NodeOfBlock.assign(S.Blocks.size(), NoIndex);
  auto Enter = [&](unsigned Block, unsigned Parent) {
    Structure::Block &B = S.Blocks[Block];
    B.Reachable = true;
    NodeOfBlock[Block] = Nodes.size();
    Stack.push_back({NodeOfBlock[Block], B.Successors.Begin, B.Successors.End});
    Nodes.push_back({Block, Parent, NoIndex, Parent, Parent});
  };

  Enter(0, 0);
  while (!Stack.empty()) {
    Frame &Top = Stack.back();
    if (Top.NextSuccessor == Top.EndSuccessor) {
      Nodes[Top.Node].Last = Nodes.size() - 1;
      Stack.pop_back();
      continue;
    }
    unsigned Block = S.AllSuccessors[Top.NextSuccessor++];
    if (NodeOfBlock[Block] == NoIndex)
      Enter(Block, Top.Node);
    else
      visitEdge(S, Top.Node, NodeOfBlock[Block]);
  }
}

/// The header of the outermost loop found so far that holds \p N, or else \p N.
unsigned LoopFinder::representative(unsigned N) {
  unsigned Root = N;
  while (Nodes[Root].MergedInto != NoIndex)
    Root = Nodes[Root].MergedInto;
  while (N != Root)
    N = std::exchange(Nodes[N].MergedInto, Root);
  return Root;
}

/// Walks backwards from the latches of \p Header, merging what it meets into
/// the loop. An inner loop has been merged already, and is met as one node.
void LoopFinder::collectLoop(Structure &S, unsigned Header) {
  Node &Head = Nodes[Header];
  Structure::Loop &L = S.Loops[Head.Loop];
  auto AddBlock = [&](const Node &N) {
    S.Blocks[N.Block].Loop = Head.Loop;
    ++L.Blocks;
    L.Instructions += S.Blocks[N.Block].Instructions;
  };
  auto FollowSources = [&](Node &N) {
    for (; N.Sources != NoIndex; N.Sources = Links[N.Sources].Next)
      Worklist.push_back(Links[N.Sources].From);
  };

  AddBlock(Head);
  FollowSources(Head);
  while (!Worklist.empty()) {
    unsigned Member = representative(Worklist.back());
    Worklist.pop_back();
    if (Member == Header)
      continue;
    Node &N = Nodes[Member];
    N.MergedInto = Header;
    Worklist.push_back(N.Parent);
    FollowSources(N);

    L.Irreducible |= N.MinSource < Header || N.MaxSource > Head.Last;
    Head.MinSource = std::min(Head.MinSource, N.MinSource);
    Head.MaxSource = std::max(Head.MaxSource, N.MaxSource);
    if (N.Loop == NoIndex) {
      AddBlock(N);
      continue;
    }
    Structure::Loop &Inner = S.Loops[N.Loop];
    Inner.Parent = Head.Loop;
    L.Innermost = false;
    L.Blocks += Inner.Blocks;
    L.Instructions += Inner.Instructions;
  }
}

void LoopFinder::run(Structure &S) {
  // Most C++ functions are one block.
  if (S.AllSuccessors.empty()) {
    S.Blocks.front().Reachable = true;
    return;
  }
  search(S);
  if (S.BackEdges.empty())
    return;

  for (unsigned N : NodeOfBlock)
    if (N != NoIndex && Nodes[N].Sources != NoIndex) {
      Nodes[N].Loop = S.Loops.size();
      S.Loops.emplace_back().Header = Nodes[N].Block;
    }

  // Reverse preorder meets inner loops first.
  for (unsigned N = Nodes.size(); N-- > 0;) {
    for (unsigned E = Nodes[N].Waiting; E != NoIndex;)
      E = std::exchange(
          Links[E].Next,
          std::exchange(Nodes[representative(Links[E].To)].Sources, E));
    if (Nodes[N].Loop != NoIndex)
      collectLoop(S, N);
  }

  for (const Node &N : Nodes)
    if (N.Loop != NoIndex && S.Loops[N.Loop].Parent != NoIndex)
      S.Loops[N.Loop].Depth = S.Loops[S.Loops[N.Loop].Parent].Depth + 1;
}

} // namespace irsummary

//===- Folding.cpp - A control-flow graph small enough to read ------------===//
//
// The function, its loops and its blocks form a tree. Everything starts folded,
// and the tree is opened from the root for as long as there is room.
//
//===----------------------------------------------------------------------===//

#include "Graph/Folding.h"
#include "Report/Cells.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace irsummary {

namespace {

/// Numbers the tree's nodes: first the blocks, then the loops, then the root.
class GraphFolding {
public:
  GraphFolding(const Structure &Body, size_t Limit, ArrayRef<Mark> Marks = {});
  Graph graph() const;

private:
  enum Visibility { Hidden, Shown, Open };
  struct Node {
    unsigned Parent = NoIndex;
    unsigned Instructions = 0;
    Visibility State = Hidden;
    /// Shown, though the way to it is not.
    bool Detached = false;
    std::vector<unsigned> Children;
  };

  unsigned nodeOfLoop(unsigned Loop) const {
    return Loop == NoIndex ? Root : FirstLoop + Loop;
  }
  unsigned loopOfNode(unsigned N) const {
    return N == Root ? NoIndex : N - FirstLoop;
  }
  /// Whether \p N is a loop that holds most of the function, like the main loop
  /// of an interpreter. With that folded, there would be nothing to see.
  bool isMainLoop(unsigned N) const {
    return N >= FirstLoop && 2 * Body.Loops[loopOfNode(N)].Blocks > FirstLoop;
  }
  void openFromRoot(size_t Limit);
  void openAroundMarks(size_t Limit);
  void reveal(unsigned Block, size_t Limit);
  void open(unsigned N);
  void openStart(unsigned N, unsigned FirstBlock, size_t Room);
  std::vector<unsigned> childrenOfOpenNodes() const;

  const Structure &Body;
  ArrayRef<Mark> Marks;
  const unsigned FirstLoop, Root;
  std::vector<Node> Nodes;
  /// Outer before inner, then large before small.
  std::vector<unsigned> LoopOrder;
  size_t Boxes = 1;
  /// Whether each run of hidden blocks gets a box, and not each loop one.
  bool FoldsStretches = false;
};

} // namespace

GraphFolding::GraphFolding(const Structure &Body, size_t Limit,
                           ArrayRef<Mark> Marks)
    : Body(Body), Marks(Marks), FirstLoop(Body.Blocks.size()),
      Root(FirstLoop + Body.Loops.size()), Nodes(Root + 1) {
  auto Add = [&](unsigned N, unsigned Loop, unsigned Instructions) {
    Nodes[N].Parent = nodeOfLoop(Loop);
    Nodes[N].Instructions = Instructions;
    Nodes[nodeOfLoop(Loop)].Children.push_back(N);
  };
  for (unsigned B : seq(0U, FirstLoop))
    Add(B, Body.Blocks[B].Loop, Body.Blocks[B].Instructions);
  for (unsigned L : seq(0U, Root - FirstLoop)) {
    Add(nodeOfLoop(L), Body.Loops[L].Parent, Body.Loops[L].Instructions);
    LoopOrder.push_back(L);
  }
  llvm::stable_sort(LoopOrder, [&](unsigned A, unsigned B) {
    const Structure::Loop &X = Body.Loops[A], &Y = Body.Loops[B];
    return std::tie(X.Depth, Y.Instructions) <
           std::tie(Y.Depth, X.Instructions);
  });
  if (FirstLoop > Limit &&
      any_of(Marks, [](Mark M) { return M != Mark::None; }))
    openAroundMarks(Limit);
  else
    openFromRoot(Limit);
}

/// Shows \p Block, and opens the loops around it, if there is room.
void GraphFolding::reveal(unsigned Block, size_t Limit) {
  size_t Closed = 0;
  for (unsigned N = Nodes[Block].Parent; Nodes[N].State != Open;
       N = Nodes[N].Parent)
    if (++Closed > Limit)
      return;
  if (Nodes[Block].State == Shown || Boxes + Closed >= Limit)
    return;
  Boxes += Closed + 1;
  Nodes[Block].State = Shown;
  for (unsigned N = Nodes[Block].Parent; Nodes[N].State != Open;
       N = Nodes[N].Parent) {
    Nodes[N].State = Open;
    Nodes[Body.Loops[loopOfNode(N)].Header].State = Shown;
  }
}

void GraphFolding::openAroundMarks(size_t Limit) {
  // Each block that is shown can split a stretch in two.
  size_t Room = Limit / 2;
  Nodes[Root].State = Open;
  reveal(0, Room);
  auto IsMarked = [&](unsigned B) { return Marks[B] != Mark::None; };
  for (unsigned B : seq(0U, FirstLoop))
    if (IsMarked(B))
      reveal(B, Room);
  for (unsigned From : seq(0U, FirstLoop))
    for (unsigned To : Body.successors(Body.Blocks[From]))
      if (IsMarked(From) != IsMarked(To))
        reveal(IsMarked(From) ? To : From, Room);
  FoldsStretches = true;
}

void GraphFolding::openFromRoot(size_t Limit) {
  auto LeadsToMainLoop = [&](unsigned N) {
    return any_of(Nodes[N].Children,
                  [&](unsigned Child) { return isMainLoop(Child); });
  };
  auto Fits = [&](unsigned N, size_t Room) {
    return Boxes + Nodes[N].Children.size() - 1 <= Room;
  };
  auto OpenSomehow = [&](unsigned N, unsigned FirstBlock) {
    if (Fits(N, 2 * Limit))
      return open(N);
    size_t Room = Limit - std::min(Boxes, Limit);
    openStart(N, FirstBlock,
              LeadsToMainLoop(N) ? Room / 4 : std::max(Room, 2 * Limit / 3));
  };
  OpenSomehow(Root, 0);
  for (unsigned L : LoopOrder) {
    unsigned N = nodeOfLoop(L);
    if (Nodes[N].State != Shown)
      continue;
    // A loop of one block takes no more room open than folded.
    if (Fits(N, std::max(Limit, Boxes)))
      open(N);
    else if (isMainLoop(N) && (3 * Boxes < 2 * Limit || !LeadsToMainLoop(N)))
      OpenSomehow(N, Body.Loops[L].Header);
  }
}

void GraphFolding::open(unsigned N) {
  Nodes[N].State = Open;
  for (unsigned Child : Nodes[N].Children)
    Nodes[Child].State = Shown;
  Boxes += Nodes[N].Children.size() - 1;
}

/// For each block, the outermost node that holds it and is not open.
std::vector<unsigned> GraphFolding::childrenOfOpenNodes() const {
  std::vector<unsigned> Holder(Root, NoIndex);
  auto Place = [&](unsigned N) {
    unsigned Parent = Nodes[N].Parent;
    Holder[N] = Nodes[Parent].State == Open ? N : Holder[Parent];
  };
  for (unsigned L : LoopOrder)
    Place(nodeOfLoop(L));
  for_each(seq(0U, FirstLoop), Place);
  return Holder;
}

/// Shows about \p Room children of \p N: most of them breadth first from
/// \p FirstBlock, and then its largest loops.
void GraphFolding::openStart(unsigned N, unsigned FirstBlock, size_t Room) {
  Nodes[N].State = Open;
  std::vector<unsigned> Holder = childrenOfOpenNodes();
  std::vector<std::vector<unsigned>> Next(Root);
  for (unsigned B : seq(0U, FirstLoop))
    for (unsigned To : Body.successors(Body.Blocks[B]))
      if (Nodes[Holder[To]].Parent == N)
        Next[Holder[B]].push_back(Holder[To]);

  const size_t RoomForLoops = Room / 10 + 1;
  SetVector<unsigned> Kept;
  Kept.insert(Holder[FirstBlock]);
  for (size_t I = 0; I != Kept.size(); ++I) {
    // A large switch would use up the room in one row, so take its main cases.
    constexpr size_t MostCases = 7;
    std::vector<unsigned> &Cases = Next[Kept[I]];
    llvm::stable_sort(Cases, [&](unsigned A, unsigned B) {
      return Nodes[A].Instructions > Nodes[B].Instructions;
    });
    size_t Full = Kept.size() + MostCases;
    for (unsigned Case : Cases)
      if (Kept.size() < Full && Kept.size() + RoomForLoops < Room)
        Kept.insert(Case);
  }
  size_t Full = Kept.size() + RoomForLoops;
  for (unsigned L : LoopOrder)
    if (Node &Loop = Nodes[nodeOfLoop(L)];
        Loop.Parent == N && Kept.size() < Full)
      Loop.Detached = Kept.insert(nodeOfLoop(L));
  for (unsigned Child : Kept)
    Nodes[Child].State = Shown;
  // The box that was N now stands for its hidden children.
  Boxes += Kept.size();
}

Graph GraphFolding::graph() const {
  Graph G;
  G.HasStretches = FoldsStretches;
  std::vector<unsigned> Holder = childrenOfOpenNodes(), BoxOfBlock;
  // The box of an open node is the one for its hidden children.
  std::vector<unsigned> BoxOfNode(Nodes.size(), NoIndex);
  for (unsigned B : seq(0U, FirstLoop)) {
    unsigned N = Holder[B], Parent = Nodes[N].Parent;
    bool IsHidden = Nodes[N].State == Hidden;
    unsigned &Box = BoxOfNode[IsHidden ? Parent : N];
    if (Box == NoIndex) {
      Box = G.Boxes.size();
      unsigned Within = loopOfNode(Parent);
      if (IsHidden)
        G.Boxes.push_back({Graph::Box::Rest, NoIndex, Within});
      else if (N == B)
        G.Boxes.push_back({Graph::Box::Block, B, Within});
      else
        G.Boxes.push_back({Graph::Box::FoldedLoop, loopOfNode(N), Within});
    }
    ++G.Boxes[Box].Blocks;
    G.Boxes[Box].Instructions += Body.Blocks[B].Instructions;
    if (!Marks.empty() && Marks[B] != Mark::None) {
      ++G.Boxes[Box].Marked;
      G.Boxes[Box].Fate = Marks[B];
    }
    BoxOfBlock.push_back(Box);
    // What follows a block that is shown is another stretch, at every depth.
    if (FoldsStretches && !IsHidden)
      for (unsigned Outer = Parent; Outer != NoIndex;
           Outer = Nodes[Outer].Parent)
        BoxOfNode[Outer] = NoIndex;
  }

  DenseSet<std::pair<unsigned, unsigned>> BackEdges, Drawn;
  for (Structure::Edge E : Body.BackEdges)
    BackEdges.insert({E.From, E.To});
  for (unsigned B : seq(0U, FirstLoop))
    for (unsigned Successor : Body.successors(Body.Blocks[B])) {
      Graph::Edge E{BoxOfBlock[B], BoxOfBlock[Successor],
                    BackEdges.contains({B, Successor})};
      const Graph::Box &From = G.Boxes[E.From];
      bool IsInside = E.From == E.To && From.Holds != Graph::Box::Block;
      // These would look like loops that the function does not have.
      bool Rejoins = From.Holds == Graph::Box::Rest && !E.Back &&
                     !FoldsStretches && From.Within == G.Boxes[E.To].Within &&
                     !Nodes[Holder[Successor]].Detached;
      if (!IsInside && !Rejoins && Drawn.insert({E.From, E.To}).second)
        G.Edges.push_back(E);
    }
  return G;
}

Graph foldGraph(const Structure &Body, unsigned Limit, ArrayRef<Mark> Marks) {
  if (Body.Blocks.empty())
    return {};
  if (!Limit)
    return GraphFolding(Body, Body.Blocks.size(), Marks).graph();
  // Layout time goes with the edges, and computed gotos join all to all.
  constexpr size_t EdgesPerBox = 5;
  for (unsigned Room = Limit;; Room /= 2) {
    Graph G = GraphFolding(Body, Room, Marks).graph();
    if (G.Edges.size() <= EdgesPerBox * Limit || Room == 1)
      return G;
  }
}

std::string describeFolding(const Graph &G) {
  unsigned Loops = 0, LeftOut = 0;
  for (const Graph::Box &B : G.Boxes) {
    Loops += B.Holds == Graph::Box::FoldedLoop;
    LeftOut += B.Holds == Graph::Box::Rest ? B.Blocks : 0;
  }
  if (!Loops && !LeftOut)
    return "";
  return "too large to draw whole: " +
         joinParts({Loops ? plural(Loops, "loop") : "",
                    LeftOut ? plural(LeftOut, "other block") : ""},
                   " and ") +
         " folded";
}

} // namespace irsummary

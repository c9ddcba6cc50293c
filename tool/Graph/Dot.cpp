//===- Dot.cpp - A graph in Graphviz's language ---------------------------===//
//
// The colours here are for white paper. Each shape also has a class, by which
// Html/page.css recolours it.
//
//===----------------------------------------------------------------------===//

#include "Graph/Dot.h"
#include "Report/Cells.h"
#include "Report/Shorten.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace irsummary {

constexpr size_t TitleWidth = 72, LineWidth = 40, MostPhis = 4;

constexpr StringLiteral Defaults = R"(digraph cfg {
  graph [fontname="Helvetica", fontsize=11, fontcolor="#1f2328", labelloc=t,
         labeljust=l, newrank=true, nodesep=0.25, ranksep=0.3, pad=0.15]
  node [fontname="Helvetica", fontsize=11, fontcolor="#1f2328", shape=box,
        style="rounded,filled", color="#59636e", fillcolor="#ffffff",
        margin="0.08,0.04", height=0.3]
  edge [color="#59636e", arrowsize=0.7]
)";
constexpr StringLiteral
    ScalarLook = R"(color="#5b8fd0", fillcolor="#eaf2fc")",
    NestedLook = R"(color="#5b8fd0", fillcolor="#d6e6fa")",
    VectorLook = R"(color="#1a7f37", fillcolor="#e0f5e4", penwidth=2)",
    UnreachableLook = R"(class="unreachable", style="rounded,filled,dashed", )"
                      R"(color="#9aa1a9", fillcolor="#eeeeee", )"
                      R"(fontcolor="#6e7781")",
    RestLook = R"(class="rest", shape=note, style="filled,dashed")",
    BackLook = R"(class="back", style=dashed, penwidth=2, color="#c2410c", )"
               R"(arrowhead=empty)";

namespace {
struct MarkStyle {
  StringLiteral Sign, Word, Look;
};
} // namespace

/// In the order of Mark. A sign and a thick outline say it without colour.
static constexpr MarkStyle MarkStyles[] = {
    {"", "", ""},
    {"~ ", "changed",
     R"(class="marked changed", penwidth=2.5, color="#9a6700", fillcolor="#fff4c2")"},
    {"+ ", "added",
     R"(class="marked added", penwidth=2.5, color="#1a7f37", fillcolor="#d7f8df")"},
    {"\u2212 ", "removed",
     R"(class="marked removed", penwidth=2.5, color="#c2410c", fillcolor="#ffe3d6")"}};

/// Graphviz reads an HTML-like label as XML, and then expands "\N" and the
/// like.
static std::string escaped(StringRef Text) {
  std::string Result;
  raw_string_ostream OS(Result);
  interleave(
      split(Text, '\\'), OS,
      [&](StringRef Part) { printHTMLEscaped(Part, OS); }, "\\\\");
  return Result;
}

/// A bold \p Heading above those of \p Lines that are not empty.
static std::string label(StringRef Heading, ArrayRef<std::string> Lines,
                         size_t Width = LineWidth) {
  auto Row = [&](StringRef Open, StringRef Text, StringRef Close) {
    // Graphviz refuses an empty element.
    return (R"(<tr><td align="left">)" + Open +
            escaped(Text.empty() ? " " : cutEnd(Text, Width)) + Close +
            "</td></tr>")
        .str();
  };
  std::string Result =
      R"(label=<<table border="0" cellspacing="0" cellpadding="1">)" +
      Row("<b>", Heading, "</b>");
  for (const std::string &Line : Lines)
    if (!Line.empty())
      Result += Row(R"(<font point-size="9">)", Line, "</font>");
  return Result + "</table>>";
}

static std::string sizeOf(unsigned Blocks, unsigned Instructions) {
  return plural(Blocks, "block") + ", " + plural(Instructions, "inst");
}

namespace {

class DotWriter {
public:
  DotWriter(raw_ostream &OS, const Summary &S, const Graph &G);
  void writeCaption(const Summary &S);
  void writeBoxes();
  void writeEdges();

  ArrayRef<StringRef> OldNames;

private:
  std::string blockAttributes(unsigned Index, Mark Fate) const;
  std::string loopAttributes(unsigned Index, bool Folded) const;
  void writeBox(unsigned Index);

  raw_ostream &OS;
  const Structure &Body;
  const SourceMap *Source;
  const Graph &G;
  std::vector<SmallVector<const Structure::Phi *, 2>> PhisOfBlock;
};

} // namespace

DotWriter::DotWriter(raw_ostream &OS, const Summary &S, const Graph &G)
    : OS(OS), Body(*S.Body), Source(S.Source.get()), G(G),
      PhisOfBlock(Body.Blocks.size()) {
  for (const Structure::Phi &Phi : Body.Phis)
    PhisOfBlock[Phi.Block].push_back(&Phi);
}

void DotWriter::writeCaption(const Summary &S) {
  bool HasBackEdge = any_of(G.Edges, [](Graph::Edge E) { return E.Back; });
  OS << "  "
     << label(shorten({displayName(S.Name)}, TitleWidth).front(),
              {joinParts({sizeOf(S.Blocks, S.Instructions),
                          S.Loops ? plural(S.Loops, "loop") : ""},
                         ", ") +
                   (HasBackEdge ? "; back edges are dashed" : ""),
               describeFolding(G)},
              TitleWidth)
     << '\n';
}

/// "codec.c:52-55"; empty if the block's lines are unknown.
static std::string linesOf(const SourceMap *Map, unsigned Block) {
  if (!Map || Block >= Map->Blocks.size() || !Map->Blocks[Block].First)
    return "";
  auto [File, First, Last] = Map->Blocks[Block];
  return printable(sys::path::filename(Map->Files[File].Name)) + ":" +
         utostr(First) + (Last == First ? "" : "-" + utostr(Last));
}

std::string DotWriter::blockAttributes(unsigned Index, Mark Fate) const {
  const MarkStyle &Style = MarkStyles[static_cast<int>(Fate)];
  const Structure::Block &B = Body.Blocks[Index];
  StringRef Was = OldNames.empty() ? "" : OldNames[Index];
  std::vector<std::string> Lines = {
      joinParts(
          {Style.Word.str(),
           Was.empty() || Was == Body.blockName(Index) ? ""
                                                       : "was " + Was.str(),
           plural(B.Instructions, "inst"), B.Reachable ? "" : "unreachable"},
          ", "),
      linesOf(Source, Index)};
  ArrayRef<const Structure::Phi *> Phis = PhisOfBlock[Index];
  size_t Shown = Phis.size() > MostPhis ? MostPhis - 1 : MostPhis;
  for (const Structure::Phi *Phi : Phis.take_front(Shown)) {
    std::vector<std::string> Values;
    for (const Structure::Incoming &Pair : Body.pairs(*Phi))
      Values.push_back(Body.text(Pair.Value).str());
    Lines.push_back(
        (Body.text(Phi->Name) + " = \u03C6(" + listSome(Values, 3) + ")")
            .str());
  }
  if (Phis.size() > Shown)
    Lines.push_back("and " + utostr(Phis.size() - Shown) + " more \u03C6");
  return joinParts({label((Style.Sign + Body.blockName(Index)).str(), Lines),
                    B.Reachable ? "" : UnreachableLook.str(), Style.Look.str()},
                   ", ");
}

std::string DotWriter::loopAttributes(unsigned Index, bool Folded) const {
  const Structure::Loop &L = Body.Loops[Index];
  std::string Heading =
      joinParts({L.Irreducible ? "irreducible" : "", L.Vector ? "vector" : "",
                 "loop", Folded ? Body.blockName(L.Header).str() : ""},
                " ");
  // Of a long path, the end says the most.
  StringRef Location = Body.text(L.Location);
  Location = Location.substr(Location.rfind('/') + 1);
  bool Nested = L.Depth % 2 == 0;
  auto [Class, Look] = L.Vector ? std::pair("vector", VectorLook)
                       : Nested ? std::pair("nested", NestedLook)
                                : std::pair("scalar", ScalarLook);
  return (label(Heading,
                {shorten({Location.str()}, LineWidth).front(),
                 Folded ? "folded: " + sizeOf(L.Blocks, L.Instructions) : ""}) +
          ", class=\"loop " + Class + "\", " + Look +
          (Folded ? ", shape=box3d, style=filled, margin=\"0.12,0.09\""
                  : ", style=\"rounded,filled\""))
      .str();
}

void DotWriter::writeBox(unsigned Index) {
  const Graph::Box &B = G.Boxes[Index];
  OS << "  n" << Index << " [";
  switch (B.Holds) {
  case Graph::Box::Block:
    OS << blockAttributes(B.Index, B.Fate);
    break;
  case Graph::Box::FoldedLoop:
    OS << loopAttributes(B.Index, /*Folded=*/true);
    break;
  case Graph::Box::Rest:
    OS << label(G.HasStretches
                    ? (B.Marked ? "~ " + utostr(B.Marked) + " more that differ"
                                : "unchanged")
                : B.Within == NoIndex ? "rest of the function"
                                      : "rest of the loop",
                {"folded: " + sizeOf(B.Blocks, B.Instructions)})
       << ", " << RestLook;
    break;
  }
  OS << "]\n";
}

void DotWriter::writeBoxes() {
  struct Cluster {
    std::vector<unsigned> Boxes, Loops;
  };
  // The last is the function. An open loop always shows its header.
  std::vector<Cluster> Clusters(Body.Loops.size() + 1);
  auto ClusterOf = [&](unsigned Loop) -> Cluster & {
    return Loop == NoIndex ? Clusters.back() : Clusters[Loop];
  };
  for (unsigned I = 0; I != G.Boxes.size(); ++I)
    ClusterOf(G.Boxes[I].Within).Boxes.push_back(I);
  for (unsigned L = Body.Loops.size(); L--;)
    if (!Clusters[L].Boxes.empty())
      ClusterOf(Body.Loops[L].Parent).Loops.push_back(L);

  // Loops can nest deeper than the stack would bear. NoIndex closes one.
  std::vector<unsigned> Work;
  auto Fill = [&](const Cluster &C) {
    for (unsigned Box : C.Boxes)
      writeBox(Box);
    append_range(Work, C.Loops);
  };
  Fill(Clusters.back());
  while (!Work.empty()) {
    unsigned Loop = std::exchange(Work.back(), NoIndex);
    if (Loop == NoIndex) {
      OS << "  }\n";
      Work.pop_back();
      continue;
    }
    OS << "  subgraph cluster_" << Loop << " {\n  graph ["
       << loopAttributes(Loop, /*Folded=*/false) << "]\n";
    Fill(Clusters[Loop]);
  }
}

void DotWriter::writeEdges() {
  std::vector<unsigned> Fan(G.Boxes.size()), Written(G.Boxes.size());
  for (Graph::Edge E : G.Edges)
    ++Fan[E.From];
  for (Graph::Edge E : G.Edges) {
    // The cases of a large switch take several rows, or it would be a ribbon.
    constexpr unsigned CasesPerRow = 8, MostRows = 5;
    unsigned Rows = std::min(1 + (Fan[E.From] - 1) / CasesPerRow, MostRows);
    unsigned Row = Written[E.From]++ % Rows;
    const Graph::Box &From = G.Boxes[E.From];
    OS << "  n" << E.From << " -> n" << E.To;
    if (E.Back)
      OS << " [" << BackLook << ']';
    else if (From.Holds == Graph::Box::Block &&
             !Body.Blocks[From.Index].Reachable)
      OS << R"( [class="unreachable", color="#9aa1a9"])";
    else if (From.Holds == Graph::Box::Rest ||
             G.Boxes[E.To].Holds == Graph::Box::Rest)
      OS << " [style=dotted, penwidth=1.5]";
    else if (Row)
      OS << " [minlen=" << Row + 1 << ']';
    OS << '\n';
  }
}

std::string dotText(const Summary &S, const Graph &G,
                    ArrayRef<StringRef> OldNames) {
  std::string Text;
  raw_string_ostream OS(Text);
  DotWriter Writer(OS << Defaults, S, G);
  Writer.OldNames = OldNames;
  Writer.writeCaption(S);
  Writer.writeBoxes();
  Writer.writeEdges();
  OS << "}\n";
  return Text;
}

} // namespace irsummary

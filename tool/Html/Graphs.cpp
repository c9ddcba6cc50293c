//===- Graphs.cpp - Draws the graphs of a page ----------------------------===//

#include "Html/Graphs.h"
#include "Graph/Dot.h"
#include "Graph/Graphviz.h"
#include "Platform/Threads.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

static void drawTogether(ArrayRef<Page::Version *> Versions,
                         const Graphviz &Layout) {
  std::string Dot, Pictures;
  for (const Page::Version *V : Versions)
    Dot += dotText(*V->Function,
                   foldGraph(*V->Function->Body, ReadableBoxes, V->Marks),
                   V->OldNames);
  std::string Trouble =
      printable(toString(Layout.draw(Dot, "svg").moveInto(Pictures)));

  constexpr StringLiteral End = "</svg>\n";
  StringRef Rest = Pictures, One;
  for (Page::Version *V : Versions) {
    std::tie(One, Rest) = Rest.split(End);
    if (One.empty())
      V->Trouble = Trouble.empty() ? "dot drew nothing" : Trouble;
    else
      V->SVG = (One + End).str();
  }
}

static void drawAll(ArrayRef<Page::Version *> Due, const GraphBudget &Budget) {
  Expected<Graphviz> Layout = Graphviz::find(Budget.Seconds);
  if (!Layout) {
    std::string Trouble = toString(Layout.takeError());
    for (Page::Version *V : Due)
      V->Trouble = Trouble;
    return;
  }
  // Starting dot takes longer than a small graph does, so those go in together.
  // A large one goes alone, in case it runs out of time.
  constexpr size_t BlocksPerRun = 200, GraphsPerRun = 12;
  std::vector<ArrayRef<Page::Version *>> Runs;
  for (size_t Count = 0; !Due.empty(); Due = Due.drop_front(Count)) {
    size_t Blocks = 0;
    Count = std::max<size_t>(1, Due.take_front(GraphsPerRun)
                                    .take_while([&](Page::Version *V) {
                                      Blocks += V->Function.metrics().Blocks;
                                      return Blocks <= BlocksPerRun;
                                    })
                                    .size());
    Runs.push_back(Due.take_front(Count));
  }
  runInParallel(Runs.size(), Budget.Jobs,
                [&](size_t I, unsigned) { drawTogether(Runs[I], *Layout); });
}

void addGraphs(Page &P, const GraphBudget &Budget, Messages &Log) {
  std::vector<Page::Version *> Due;
  size_t Drawn = 0, Undrawn = 0, Brief = 0;
  for (Page::Row &R : P.Functions.Rows) {
    auto HasBody = [](const Page::Version &V) {
      return V.Function.hasStructure();
    };
    Brief += !all_of(R.Versions, HasBody);
    if (none_of(R.Versions, HasBody))
      continue;
    ++(R.IsInDepth ? Drawn : Undrawn);
    if (!R.IsInDepth)
      continue;
    if (R.AddMarks && all_of(R.Versions, HasBody))
      R.AddMarks(R.Versions);
    for (Page::Version &V : make_filter_range(R.Versions, HasBody))
      Due.push_back(&V);
  }
  if (Brief)
    Log.note("the records of " + plural(Brief, "function") +
             " hold no blocks to draw; give the IR, or records saved by "
             "'show' without --brief");
  if (Undrawn)
    P.Notes.push_back("The page holds graphs of the top " +
                      plural(Drawn, "function") +
                      ". Open any other for the command that draws it.");

  drawAll(Due, Budget);
  erase_if(Due, [](const Page::Version *V) { return V->Trouble.empty(); });
  if (!Due.empty())
    Log.note("the page lacks " + plural(Due.size(), "graph") + ": " +
             Due.front()->Trouble);
}

} // namespace irsummary

//===- Graphs.cpp - Draws the graphs of a page ----------------------------===//

#include "Html/Graphs.h"
#include "Graph/Dot.h"
#include "Graph/Graphviz.h"
#include "Platform/Threads.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

static void drawAll(ArrayRef<Page::Version *> Due, const GraphBudget &Budget) {
  Expected<Graphviz> Layout = Graphviz::find(Budget.Seconds);
  if (!Layout) {
    std::string Trouble = toString(Layout.takeError());
    for (Page::Version *V : Due)
      V->Trouble = Trouble;
    return;
  }
  runInParallel(Due.size(), Budget.Jobs, [&](size_t I, unsigned) {
    const Summary &S = *Due[I]->Function;
    if (Error E =
            Layout
                ->draw(dotText(S,
                               foldGraph(*S.Body, ReadableBoxes, Due[I]->Marks),
                               Due[I]->OldNames),
                       "svg")
                .moveInto(Due[I]->SVG))
      Due[I]->Trouble = printable(toString(std::move(E)));
  });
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

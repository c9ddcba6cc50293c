//===- Pages.cpp - Draws a page's graphs and writes it --------------------===//

#include "Commands/Pages.h"
#include "Report/Dot.h"
#include "Report/Notes.h"
#include "Support/Text.h"
#include "System/Graphviz.h"
#include "System/Workers.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

/// Tells the reader, and whoever runs the command.
static void noteOn(Page &P, const std::string &Message) {
  note(Message);
  P.Notes.push_back(toUpper(Message.front()) + Message.substr(1) + ".");
}

static void drawAll(ArrayRef<Page::Version *> Due, const Invocation &Call) {
  Expected<Graphviz> Layout = Graphviz::find(Call.Opts.Timeout);
  if (!Layout) {
    std::string Trouble = toString(Layout.takeError());
    for (Page::Version *V : Due)
      V->Trouble = Trouble;
    return;
  }
  runInParallel(Due.size(), Call.jobs(), [&](size_t I, unsigned) {
    const Summary &S = *Due[I]->Function;
    if (Error E = Layout->draw(dotText(S, foldGraph(*S.Body)), "svg")
                      .moveInto(Due[I]->SVG))
      Due[I]->Trouble = printable(toString(std::move(E)));
  });
}

static void addGraphs(Page &P, const Invocation &Call) {
  std::vector<Page::Version *> Due;
  size_t Drawable = 0, Brief = 0, Limit = Call.Opts.rowLimit();
  for (Page::Row &R : P.Functions.Rows) {
    auto HasBody = [](const Page::Version &V) { return !!V.Function->Body; };
    Brief += !all_of(R.Versions, HasBody);
    if (any_of(R.Versions, HasBody) && Drawable++ < Limit)
      for (Page::Version &V : make_filter_range(R.Versions, HasBody))
        Due.push_back(&V);
  }
  if (Brief && !Call.Opts.Brief)
    noteOn(P, "the records of " + plural(Brief, "function") +
                  " hold no blocks to draw; give the IR, or records saved by "
                  "'show' without --brief");
  if (Drawable > Limit)
    P.Notes.push_back("The page holds graphs of the top " +
                      plural(Limit, "function") +
                      ". Open any other for the command that draws it.");

  drawAll(Due, Call);
  erase_if(Due, [](const Page::Version *V) { return V->Trouble.empty(); });
  if (!Due.empty())
    noteOn(P, "the page lacks " + plural(Due.size(), "graph") + ": " +
                  Due.front()->Trouble);
}

/// Repeats the options that decide which code is read.
static void addCommand(Page &P, const Invocation &Call, StringRef Command) {
  const Options &Opts = Call.Opts;
  P.CommandStart = ("ir-summary " + Command).str();
  for (const std::string &Input : Call.Inputs)
    P.CommandStart += " " + quoteForShell(Input);
  auto Repeat = [&](StringRef Name, StringRef Value) {
    if (!Value.empty())
      P.CommandStart += (" --" + Name + "=" + quoteForShell(Value)).str();
  };
  Repeat("passes", Opts.Passes);
  Repeat("old", Opts.OldFlags.value_or(""));
  Repeat("new", Opts.NewFlags.value_or(""));
  Repeat("label", Opts.Label);
  if (Opts.LinkStage)
    Repeat("stage", *Opts.LinkStage ? "link" : "compile");
  if (Opts.LiftOptNone)
    P.CommandStart += " --lift-optnone";

  P.CommandTakesModule = Command == "graph";
  P.CommandEnd = P.CommandTakesModule ? "-o function.svg"
                                      : "--format=html -o function.html";
  if (!Call.Trailing.empty())
    P.CommandEnd += " -- " + join(map_range(Call.Trailing, quoteForShell), " ");
}

Error publish(Invocation &Call, Page P, StringRef Command, StringRef Subject) {
  // Whoever gets the page has not seen the note on standard error.
  if (any_of(P.Functions.Rows, [](const Page::Row &R) {
        return R.From->LTOStage == Stage::ThinCompile;
      }))
    P.Notes.push_back(
        "This is ThinLTO's compile stage, so no loop has been vectorised yet.");
  addGraphs(P, Call);
  addCommand(P, Call, Command);
  return Call.writeResult(
      [&](raw_ostream &OS, const Style &) { writePage(OS, P); }, Subject);
}

} // namespace irsummary

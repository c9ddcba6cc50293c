//===- Diff.cpp - ir-summary diff -----------------------------------------===//

#include "Commands/Commands.h"
#include "Commands/Pages.h"
#include "Input/Sides.h"
#include "Report/DiffView.h"
#include "Report/Notes.h"

namespace irsummary {

static Error runDiff(Invocation &Call) {
  const Options &Opts = Call.Opts;
  FunctionFilter Filter(Opts.Functions);
  // With --function, the report shows each loop that differs.
  bool NeedsBlocks = !Filter.empty() || Opts.As == Format::HTML;
  Expected<Sides> Both =
      readSides(Call, {NeedsBlocks ? Detail::Structure : Detail::Callees,
                       Filter, /*KeepRejected=*/true});
  if (!Both)
    return Both.takeError();

  Diff D(Both->Old, Both->New, Opts.Sort,
         Opts.As == Format::JSON && !Opts.Passes.empty());
  for (const Change &C : D.Changes)
    Filter.preferName(C.latest()->Name);
  D.select(Filter);
  noteUnmatched(Filter, Call.inputNames());
  if (D.Changes.empty() && !Filter.empty())
    return writeNothing(Call);
  if (D.changed().empty() &&
      (Opts.As == Format::JSON || Opts.As == Format::CSV))
    note("no function changed");
  if (Opts.As == Format::HTML)
    return publish(Call, diffPage(Both->Title, D, Opts), "diff");
  return Call.writeResult([&](raw_ostream &OS, const Style &Look) {
    writeDiff(OS, Both->Title, D, Opts, Look);
  });
}

const Command DiffCommand = {
    "diff",
    DiffPlace,
    "Say what changed most between two builds, and how",
    "diff OLD NEW\n"
    "diff INPUT... --passes=PIPELINE\n"
    "diff SOURCE [--old=FLAGS] [--new=FLAGS] [-- COMPILER FLAGS]",
    "diff f.c\n"
    "diff old-build/ new-build/ --format=markdown\n"
    "diff f.ll --passes='default<O2>' --function=main",
    runDiff};

} // namespace irsummary

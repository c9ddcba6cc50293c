//===- Diff.cpp - ir-summary diff -----------------------------------------===//

#include "Commands/ViewCommand.h"
#include "Html/Panels.h"
#include "Html/Views.h"
#include "Input/Sides.h"
#include "Platform/Threads.h"
#include "Report/DiffView.h"
#include "Report/HunkView.h"
#include "Report/Notes.h"
#include "Report/RecordWriter.h"
#include "Views/CSV.h"

using namespace llvm;

namespace irsummary {

namespace {

class DiffCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override {
    SideOpts.addOptions(Table);
    addGroupingOption(Table, How);
    addIROption(Table, "show the instructions that differ");
    addViewOptions(Table);
  }
  Error run() override;
  void addHunks(Diff &D, bool InFull);

  Error publishGroups(StringRef Title, const Diff &D);

  SideOptions SideOpts;
  const Grouping *How = nullptr; ///< Null for a row per function.
};

} // namespace

/// The functions whose locations and reasons the result would show. Without a
/// grouping, those are the ones that lost a vector loop or gained a callee.
static std::vector<FunctionRef> sidesToExplain(const Diff &D,
                                               const Grouping *How) {
  std::vector<FunctionRef> Sides;
  for (const Change &C : D.Changes)
    if (How || C.lostVectorLoop() || !C.calleesGained().empty())
      append_range(Sides, std::array{C.Before, C.After});
  return Sides;
}

void DiffCommand::addHunks(Diff &D, bool InFull) {
  std::vector<FunctionRef> Missing(D.changed().size());
  runInParallel(Missing.size(), Inputs.jobs(), [&](size_t I, unsigned) {
    if (Change &C = D.Changes[I]; !findHunks(C, InFull))
      Missing[I] = C.Before && !C.Before->IR ? C.Before : C.After;
  });
  reportMissingIR(Missing);
}

Error DiffCommand::publishGroups(StringRef Title, const Diff &D) {
  std::vector<GroupChange> Changes = diffGroups(D, *How);
  auto Shown = ArrayRef<GroupChange>(Changes).take_front(rows());
  if (Changes.empty() && !D.changed().empty() &&
      (As == Format::JSON || As == Format::CSV))
    Log.note("functions changed, but no row of --by=" + How->Kind.Noun +
             " did");
  Result R;
  R.Tables = [&] {
    return std::vector{groupDiffTable(Title, D, *How, Changes, rows())};
  };
  R.Data = [&] { return groupChangeData(Shown, How->Kind, Rank.By); };
  R.Records = [&](raw_ostream &OS) {
    for (const GroupChange &C : Shown)
      writeRecord(OS, C, *How);
  };
  R.Report = [&] {
    Page P = diffPage(Title, D, rows());
    P.Panels.insert(P.Panels.begin(), tablePanel(R.Tables().front()));
    return P;
  };
  R.GraphSubcommand = "diff";
  return publish(R);
}

Error DiffCommand::run() {
  if (How && ShowIR)
    return makeError("--ir shows functions; leave out --by");
  if (Error E = How ? How->checkRanking(Rank.By) : Error::success())
    return E;
  if (Error E = checkIROption())
    return E;
  // With --function, the report shows each loop that differs.
  bool InFull = !Inputs.Functions.empty();
  // The callouts need the source too, and a page has all whatever its grouping.
  bool AsPage = As == Format::HTML;
  Detail Level;
  Level.Structure = InFull || AsPage;
  Level.Listing = ShowIR || AsPage;
  Level.Source = !How || How->NeedsSource || AsPage;
  Level.Sites = (InFull && !How) || AsPage;
  Inputs.WithUnlinked = true;
  Expected<Sides> Both = readSides(
      Load, SideOpts,
      {Level, FunctionFilter(Inputs.Functions), /*KeepRejected=*/true});
  if (!Both)
    return Both.takeError();
  for (const std::string &Mismatch : Both->Mismatches)
    Log.note("the sides differ in " + Mismatch);

  Diff D(Both->Old, Both->New, Rank.By,
         /*WithInlineOnly=*/As == Format::JSON &&
             !SideOpts.Pipeline.Passes.empty());
  if (Error E = Rank.By.requireKnownIn(D.Total.Before, Inputs.names()))
    return E;
  D.dropUncompared(Both->OldHasGaps, Both->NewHasGaps);
  Log.notes(unmatchedNotes(D.select(Inputs.Functions), Inputs.names()));
  if (D.Changes.empty() && InFull)
    return publishNothing();
  if (D.changed().empty() && (As == Format::JSON || As == Format::CSV))
    Log.note("no function changed");

  if (How ? How->NeedsSource
          : InFull && (As == Format::Text || As == Format::Markdown))
    noteSourceGaps(sidesToExplain(D, How));
  if (Level.Listing)
    addHunks(D, InFull && !AsPage);
  if (How)
    return publishGroups(Both->Title, D);

  ArrayRef<Change> Shown = D.changed().take_front(rows());
  Result R;
  R.Tables = [&] { return diffTables(Both->Title, D, rows(), InFull); };
  R.Data = [&] { return changeData(Shown); };
  R.Records = [&](raw_ostream &OS) {
    printInParallel(
        OS, Shown.size(), Inputs.jobs(),
        [&](raw_ostream &To, size_t I) { writeRecord(To, Shown[I]); });
  };
  R.Report = [&] { return diffPage(Both->Title, D, rows()); };
  R.GraphSubcommand = "diff";
  return publish(R);
}

const CommandInfo DiffInfo = {
    "diff", "Say what changed most between two builds, and how",
    "diff OLD NEW\n"
    "diff INPUT... --passes=PIPELINE\n"
    "diff SOURCE [--old=FLAGS] [--new=FLAGS] [-- COMPILER FLAGS]",
    "diff f.c\n"
    "diff old.bc new.bc --function=main --ir\n"
    "diff old/ new/ --by=inlined\n"
    "diff old-build/ new-build/ --format=markdown\n"
    "diff f.ll --passes='default<O2>' --function=main",
    create<DiffCommand>};

} // namespace irsummary

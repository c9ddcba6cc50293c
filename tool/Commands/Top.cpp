//===- Top.cpp - ir-summary top -------------------------------------------===//

#include "Commands/ViewCommand.h"
#include "Html/Views.h"
#include "Platform/Threads.h"
#include "Report/RecordWriter.h"
#include "Views/CSV.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

namespace {

class TopCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override;
  Error run() override;
  Error publishFunctions(const Build &B, Result R);
  Error publishGroups(const Build &B, Result R);

  const Grouping *How = nullptr; ///< Null for a row per function.
};

} // namespace

void TopCommand::addOptions(OptionTable &Table) {
  addGroupingOption(Table, How);
  addViewOptions(Table);
}

Error TopCommand::publishFunctions(const Build &B, Result R) {
  R.Tables = [&] {
    return std::vector{functionTable(Inputs.names(), B, Rank.By, rows())};
  };
  R.Data = [&] {
    return functionData(rankFunctions(B, Rank.By, rows()), Rank.By);
  };
  R.Records = [&](raw_ostream &OS) {
    std::vector<FunctionRef> Largest = rankFunctions(B, Rank.By, rows());
    printInParallel(OS, Largest.size(), Inputs.jobs(),
                    [&](raw_ostream &To, size_t I) {
                      writeRecord(To, *Largest[I].From, Largest[I].unpack(),
                                  {/*Brief=*/true});
                    });
  };
  return publish(R);
}

Error TopCommand::publishGroups(const Build &B, Result R) {
  std::vector<Group> Ranked = groupFunctions(B.Functions, *How, Rank.By);
  ArrayRef<Group> Shown = ArrayRef<Group>(Ranked).take_front(rows());
  R.Tables = [&] {
    return std::vector{
        groupTable(Inputs.names(), B, *How, Rank.By, Ranked, rows())};
  };
  R.Data = [&] { return groupData(Shown, How->Kind, Rank.By); };
  R.Records = [&](raw_ostream &OS) {
    for (const Group &G : Shown)
      writeRecord(OS, G, *How);
  };
  return publish(R);
}

Error TopCommand::run() {
  if (Error E = How ? How->checkRanking(Rank.By) : Error::success())
    return E;
  Detail Level = As == Format::HTML ? ForGraphs : Detail();
  Level.Source |= How && How->NeedsSource;
  Level.Opcodes =
      How || Rank.By.isOpcode() || As == Format::JSON || As == Format::HTML;
  auto Modules = readFunctions(Level);
  if (!Modules)
    return Modules.takeError();
  if (Modules->empty())
    return publishNothing();
  Build B(*Modules);
  if (How && How->NeedsSource)
    noteSourceGaps(B.Functions);
  Result R;
  R.Report = [&] { return topPage(Inputs.names(), B, Rank.By, How, rows()); };
  return How ? publishGroups(B, R) : publishFunctions(B, R);
}

const CommandInfo TopInfo = {
    "top", "Rank functions, templates, files, lines or opcodes",
    "top INPUT... [-- COMPILER FLAGS]",
    "top build/ --by=template\n"
    "top f.cpp --by=inlined -- -O2\n"
    "top f.bc --sort=loop_depth --limit=5",
    create<TopCommand>};

} // namespace irsummary

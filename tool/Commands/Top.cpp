//===- Top.cpp - ir-summary top -------------------------------------------===//

#include "Commands/ViewCommand.h"
#include "Html/Views.h"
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
  std::vector<std::pair<StringRef, const Grouping *>> Choices = {
      {"function", nullptr}};
  for (const Grouping &G : allGroupings())
    Choices.emplace_back(G.Kind.Noun, &G);
  Table.addChoice("by", "GROUP", join(make_first_range(Choices), ", "), How,
                  Choices);
  addViewOptions(Table);
}

Error TopCommand::publishFunctions(const Build &B, Result R) {
  auto Largest = [&] {
    std::vector<FunctionRef> Ranked = rankFunctions(B, Rank.By);
    Ranked.resize(std::min(Ranked.size(), rows()));
    return Ranked;
  };
  R.Tables = [&] {
    return std::vector{functionTable(Inputs.names(), B, Rank.By, rows())};
  };
  R.Data = [&] { return functionData(Largest(), Rank.By); };
  R.Records = [&](raw_ostream &OS) {
    for (FunctionRef F : Largest())
      writeRecord(OS, *F.From, *F, {/*Brief=*/true});
  };
  return publish(R);
}

Error TopCommand::publishGroups(const Build &B, Result R) {
  std::vector<Group> Ranked = groupFunctions(B, *How, Rank.By);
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
  if (How && !How->Kind.HoldsWholeFunctions && Rank.By.key() != Measure().key())
    return makeError("--by=" + How->Kind.Noun +
                     " ranks by instructions; leave out --sort");
  auto Modules = readFunctions(/*WithStructure=*/As == Format::HTML);
  if (!Modules)
    return Modules.takeError();
  if (Modules->empty())
    return publishNothing();
  Build B(*Modules);
  Result R;
  R.Report = [&] { return topPage(Inputs.names(), B, Rank.By, How); };
  return How ? publishGroups(B, R) : publishFunctions(B, R);
}

const CommandInfo TopInfo = {"top",
                             "Rank functions, templates, files or opcodes",
                             "top INPUT... [-- COMPILER FLAGS]",
                             "top build/ --by=template\n"
                             "top f.bc --sort=loop_depth --limit=5",
                             create<TopCommand>};

} // namespace irsummary

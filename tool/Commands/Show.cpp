//===- Show.cpp - ir-summary show -----------------------------------------===//

#include "Commands/ViewCommand.h"
#include "Html/Views.h"
#include "Platform/Threads.h"
#include "Report/RecordWriter.h"
#include "Report/SourceView.h"
#include "Report/SummaryText.h"
#include "Support/Files.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "Views/CSV.h"
#include "Views/SourceListing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

namespace {

class ShowCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override {
    Table.addFlag("brief",
                  "a table row per function; with json, a compact baseline",
                  Brief);
    Table.addFlag("source", "show loops and calls by source line, with reasons",
                  Source);
    addIROption(Table, "list each function's instructions too");
    addViewOptions(Table);
  }
  Error run() override;
  void printFunction(raw_ostream &OS, const Origin &From,
                     const Summary &S) const;
  void printModules(raw_ostream &OS, ArrayRef<ModuleSummary> Modules) const;
  Error publishModules(ArrayRef<ModuleSummary> Modules);

  std::vector<Table> sourceTables(ArrayRef<ModuleSummary> Modules);

  bool Brief = false, Source = false;
};

} // namespace

/// Makes paths and order the same on every machine, for a file to commit.
static void normalise(std::vector<ModuleSummary> &Modules) {
  auto IsOutside = [](const Origin &From) {
    return startsWith(From.Module, "/") || startsWith(From.Module, "../");
  };
  std::optional<std::string> Common;
  for (const Origin &From : make_filter_range(Modules, IsOutside)) {
    std::string Folder = Common.value_or(From.Module);
    Folder.erase(std::mismatch(Folder.begin(), Folder.end(),
                               From.Module.begin(), From.Module.end())
                     .first,
                 Folder.end());
    Common = Folder.substr(0, Folder.rfind('/') + 1);
  }
  for (Origin &From : Modules)
    if (IsOutside(From))
      From.Module.erase(0, Common->size());
  llvm::stable_sort(Modules, [](const Origin &A, const Origin &B) {
    return std::tie(A.Module, A.Variant) < std::tie(B.Module, B.Variant);
  });
  for (ModuleSummary &M : Modules) {
    erase_if(M.Functions, [](PackedSummary F) {
      return F.linkage() == Linkage::AvailableExternally;
    });
    llvm::stable_sort(M.Functions, [](PackedSummary A, PackedSummary B) {
      return A.name() < B.name();
    });
  }
}

void ShowCommand::printFunction(raw_ostream &OS, const Origin &From,
                                const Summary &S) const {
  if (As == Format::JSON)
    return writeRecord(OS, From, S, {Brief});
  TextBuffer Text;
  printSummary(Text, S, S.Body.get());
  OS << Text.str();
  if (S.IR)
    printListing(OS, *S.IR);
}

void ShowCommand::printModules(raw_ostream &OS,
                               ArrayRef<ModuleSummary> Modules) const {
  // A baseline must not pass for that of a whole build.
  if (As == Format::JSON)
    for (const auto &[Path, Build] : Load.Unfinished)
      writeBuildRecord(OS, {Build.Status});
  StringMap<unsigned> Namesakes;
  for (const Origin &From : Modules)
    ++Namesakes[From.Module];
  std::vector<std::pair<const ModuleSummary *, size_t>> Functions;
  for (const ModuleSummary &M : Modules)
    for (size_t I = 0; I != M.Functions.size(); ++I)
      Functions.emplace_back(&M, I);

  // Demangling and JSON cost as much as reading did, so they get the cores too.
  printInParallel(
      OS, Functions.size(), Inputs.jobs(), [&](raw_ostream &To, size_t Next) {
        auto [M, I] = Functions[Next];
        if (I == 0 && As == Format::JSON)
          writeModuleRecord(To, *M, RecordGroup::Functions);
        if (I == 0 && As == Format::Text && Modules.size() > 1)
          To << "module "
             << printable(Namesakes.lookup(M->Module) > 1 ? fullName(*M)
                                                          : M->displayName())
             << '\n';
        printFunction(To, *M, M->Functions[I].unpack());
        if (I + 1 == M->Functions.size() && As == Format::JSON)
          writeEndRecord(To, *M, RecordGroup::Functions);
      });
}

std::vector<Table> ShowCommand::sourceTables(ArrayRef<ModuleSummary> Modules) {
  std::vector<Table> Tables;
  std::vector<std::pair<PackedSummary, size_t>> Places;
  for (const ModuleSummary &M : Modules) {
    if (Modules.size() > 1)
      Tables.push_back({{"module ", printable(fullName(M))}});
    for (PackedSummary F : M.Functions) {
      Places.emplace_back(F, Tables.size());
      Tables.emplace_back();
    }
  }
  // Demangling and shortening names costs as much as reading did.
  runInParallel(Places.size(), Inputs.jobs(), [&](size_t I, unsigned) {
    Tables[Places[I].second] = sourceTable(*Places[I].first, Rank.rows());
  });
  SourceListing Listings;
  for (auto [S, Place] : Places)
    if (S->IR)
      Tables[Place].Code.push_back(
          {displayName(S->Name), Listings.excerptOf(*S)});
  Log.notes(Listings.notes());
  return Tables;
}

Error ShowCommand::publishModules(ArrayRef<ModuleSummary> Modules) {
  Build B(Modules);
  reportMissingIR(B.Functions);
  size_t Rows = Rank.rows(/*Default=*/0);
  Result R;
  R.Records = [&](raw_ostream &OS) { printModules(OS, Modules); };
  if (!Brief && !Source)
    R.Text = [&](raw_ostream &OS, const Style &) { R.Records(OS); };
  R.Tables = [&] {
    Table T = functionTable(Inputs.names(), B, Rank.By, Rows);
    for (FunctionRef F : B.Functions)
      if (ShowIR && F->IR)
        T.Code.push_back({displayName(F->Name), SourceListing().excerptOf(*F)});
    return std::vector{std::move(T)};
  };
  if (Source) {
    noteSourceGaps(B.Functions);
    if (As != Format::JSON)
      R.Tables = [Tables = sourceTables(Modules)]() mutable {
        return std::move(Tables);
      };
  }
  R.Data = [&] {
    return functionData(rankFunctions(B, Rank.By, Rows), Rank.By);
  };
  R.Report = [&] {
    return topPage(Inputs.names(), B, Rank.By, nullptr, rows());
  };
  R.Subject = Modules.front().Module;
  return publish(R);
}

Error ShowCommand::run() {
  if (Error E = checkIROption())
    return E;
  if (Source && (Brief || As == Format::CSV || As == Format::HTML))
    return makeError(
        "--source needs the format text, json or markdown, without --brief");
  bool AsTable = As == Format::Markdown || As == Format::CSV ||
                 (As == Format::Text && Brief);
  bool IsRanked = As == Format::HTML || (AsTable && !Source);
  if (!IsRanked &&
      ((Rank.Limit && !Source) || Rank.By.key() != Measure().key()))
    Log.note(
        "--sort and --limit apply to tables; 'ir-summary top' ranks functions");
  Detail Level;
  Level.Structure = !AsTable && !Brief && (!Source || As == Format::JSON);
  Level.Source = Source || As == Format::HTML;
  Level.Opcodes = !AsTable || Rank.By.isOpcode();
  Level.Sites = Source;
  Level.Work = As == Format::JSON;
  Inputs.WithUnlinked = Brief && As == Format::JSON;
  std::vector<ModuleSummary> Modules;
  if (Error E = readFunctions(Level).moveInto(Modules))
    return E;
  if (Modules.empty())
    return publishNothing();
  if (Brief && As == Format::JSON)
    normalise(Modules);

  if (!isFolderPath(Output))
    return publishModules(Modules);
  for (const ModuleSummary &M : Modules)
    if (Error E = publishModules(M))
      return E;
  return Error::success();
}

const CommandInfo ShowInfo = {
    "show", "Print each function's blocks, phis, opcodes and loops",
    "[show] INPUT... [-- COMPILER FLAGS]",
    "show f.c --function=main -- -O2\n"
    "show f.c --function=main --source -- -O2\n"
    "show records/ --brief --format=json -o baseline.jsonl",
    create<ShowCommand>};

} // namespace irsummary

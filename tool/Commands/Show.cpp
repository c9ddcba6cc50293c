//===- Show.cpp - ir-summary show -----------------------------------------===//

#include "Commands/Commands.h"
#include "Commands/Pages.h"
#include "Compare/Build.h"
#include "Input/Loader.h"
#include "Report/Notes.h"
#include "Report/Output.h"
#include "Report/RecordWriter.h"
#include "Report/SummaryText.h"
#include "Report/TopView.h"
#include "Support/Text.h"
#include "System/Workers.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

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
    erase_if(M.Functions, [](const Summary &S) {
      return S.Link == Linkage::AvailableExternally;
    });
    llvm::sort(M.Functions, [](const Summary &A, const Summary &B) {
      return A.Name < B.Name;
    });
  }
}

static void printFunctions(raw_ostream &OS, const Origin &From,
                           ArrayRef<Summary> Functions, const Options &Opts) {
  TextBuffer Text;
  for (const Summary &S : Functions) {
    if (Opts.As == Format::JSON)
      writeRecord(OS, From, S, {Opts.Brief});
    else
      printSummary(Text, S, S.Body.get());
  }
  OS << Text.str();
}

static void printModules(raw_ostream &OS, ArrayRef<ModuleSummary> Modules,
                         const Invocation &Call) {
  StringMap<unsigned> Namesakes;
  for (const Origin &From : Modules)
    ++Namesakes[From.Module];
  // Demangling and JSON cost as much as reading did, so they get the cores too.
  constexpr size_t FunctionsPerTask = 32, TasksPerRound = 64;
  std::vector<std::pair<const ModuleSummary *, size_t>> Tasks;
  for (const ModuleSummary &M : Modules)
    for (size_t I = 0; I < M.Functions.size(); I += FunctionsPerTask)
      Tasks.emplace_back(&M, I);

  auto Print = [&](raw_ostream &To, const ModuleSummary &M, size_t First) {
    if (First == 0 && Call.Opts.As == Format::Text && Modules.size() > 1)
      To << "module "
         << printable(Namesakes.lookup(M.Module) > 1 ? fullName(M)
                                                     : M.displayName())
         << '\n';
    printFunctions(To, M,
                   ArrayRef<Summary>(M.Functions)
                       .drop_front(First)
                       .take_front(FunctionsPerTask),
                   Call.Opts);
  };
  for (size_t Done = 0; Done < Tasks.size(); Done += TasksPerRound) {
    std::vector<std::string> Texts(
        std::min(TasksPerRound, Tasks.size() - Done));
    runInParallel(Texts.size(), Call.jobs(), [&](size_t I, unsigned) {
      Texts[I] = printed([&](raw_ostream &To) {
        Print(To, *Tasks[Done + I].first, Tasks[Done + I].second);
      });
    });
    for (const std::string &Text : Texts)
      OS << Text;
  }
}

static Error runShow(Invocation &Call) {
  const Options &Opts = Call.Opts;
  bool AsTable = Opts.As == Format::Markdown || Opts.As == Format::CSV ||
                 (Opts.As == Format::Text && Opts.Brief);
  if (!AsTable && Opts.As != Format::HTML &&
      (Opts.Limit || Opts.Sort.key() != Measure().key()))
    note(
        "--sort and --limit apply to tables; 'ir-summary top' ranks functions");
  std::vector<ModuleSummary> Modules;
  if (Error E =
          readSelectedFunctions(Call, AsTable || Opts.Brief ? Detail::Callees
                                                            : Detail::Structure)
              .moveInto(Modules))
    return E;
  if (Modules.empty())
    return writeNothing(Call);
  if (Opts.Brief && Opts.As == Format::JSON)
    normalise(Modules);

  auto Write = [&](ArrayRef<ModuleSummary> Some) {
    if (Opts.As == Format::HTML)
      return publish(Call, topPage(Call.inputNames(), Some, Opts), "graph",
                     Some.front().Module);
    return Call.writeResult(
        [&](raw_ostream &OS, const Style &Look) {
          if (AsTable)
            writeBrief(OS, Call.inputNames(), Some, Opts, Look);
          else
            printModules(OS, Some, Call);
        },
        Some.front().Module);
  };
  if (!Output::isFolder(Opts.Output))
    return Write(Modules);
  for (const ModuleSummary &M : Modules)
    if (Error E = Write(M))
      return E;
  return Error::success();
}

const Command ShowCommand = {
    "show",
    ShowPlace,
    "Print each function's blocks, phis, opcodes and loops",
    "[show] INPUT... [-- COMPILER FLAGS]",
    "show f.c --function=main -- -O2\n"
    "show records/ --brief --format=json -o baseline.jsonl",
    runShow};

} // namespace irsummary

//===- SummaryReporter.cpp - Prints each function's summary ---------------===//

#include "Analysis/Summarizer.h"
#include "Passes/Reporter.h"
#include "Report/FunctionTable.h"
#include "Report/RecordWriter.h"
#include "Report/SourceView.h"
#include "Report/SummaryText.h"
#include "Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

namespace {

/// Does not use SummaryAnalysis: a cached result can hold outdated names.
class SummaryReporter final : public Reporter {
public:
  SummaryReporter(Outputs &Files, ReporterSpec Spec)
      : Reporter(Files, std::move(Spec)) {}

private:
  void reset() override { Engine.emplace(Context); }
  void before(const Module &M, const Function *Only) override;
  void after(const Module &M, const Function *Only) override;
  void report() override;
  void add(const Function &F);
  void addText(const Function &F);
  void keepIR(const Module &M);

  std::optional<Summarizer> Engine;
  Summary Scratch;
  TextBuffer Text;
  /// For the tables. A CGSCC pipeline can bring a function back.
  std::vector<Summary> Rows;
  StringMap<size_t> Seen;
  std::vector<std::string> Linked; ///< See ModuleSummary::Linked.
};

} // namespace

void SummaryReporter::addText(const Function &F) {
  Destination *To = destination();
  if (To && To->Label != From.Label) {
    To->Label = From.Label;
    Text << "label " << (From.Label.empty() ? "(none)" : printable(From.Label))
         << '\n';
  }
  printSummary(Text, Scratch, &Engine->describe(F, Scratch));
}

void SummaryReporter::add(const Function &F) {
  if (F.empty())
    return;
  bool Picked = Filter.empty() || Filter.select(Engine->symbolOf(F));
  if (!Picked && !Spec.KeepRejected)
    return;
  if (!Opts.JSON && !Opts.Brief && !Opts.Source)
    return addText(F);

  Summary S = Engine->summarize(
      F, {/*Fingerprint=*/Opts.JSON,
          /*Structure=*/Opts.JSON && !Opts.Brief && Picked, /*Listing=*/false,
          Opts.Source && Picked, /*Sites=*/true, /*Work=*/Opts.JSON});
  if (Opts.Source)
    Gaps.add(S);
  auto [Place, IsNew] = Seen.try_emplace(S.Name, Rows.size());
  if (Opts.JSON) {
    openRecords();
    FunctionRecordStyle How{Opts.Brief, /*Again=*/!IsNew};
    Text << printed([&](raw_ostream &OS) { writeRecord(OS, From, S, How); });
    return;
  }
  Rows.resize(Rows.size() + IsNew);
  Rows[Place->second] = std::move(S);
}

void SummaryReporter::keepIR(const Module &M) {
  Destination *To = destination();
  if (!To)
    return;
  std::string Bitcode =
      printed([&](raw_ostream &OS) { WriteBitcodeToFile(M, OS); });
  auto File = Output::file(keptIRPath(To->Stream->path()));
  if (Error E = File ? (*File)->write(Bitcode) : File.takeError())
    Files.fail(std::move(E));
}

void SummaryReporter::before(const Module &M, const Function *) {
  if (Spec.AskedBy != Requester::Environment || !Opts.JSON ||
      !isFolderPath(Opts.Output))
    return;
  if (From.LTOStage != Stage::Link) {
    // In a recorded build, a file without functions is not one that is missing.
    if (!Spec.Root.empty())
      openRecords();
    return;
  }
  for (const Function &F : M)
    if (!F.isDeclarationForLinker())
      Linked.push_back(F.getName().str());
}

void SummaryReporter::after(const Module &M, const Function *Only) {
  Text.clear();
  if (Only) {
    add(*Only);
  } else {
    if (From.LTOStage == Stage::Link && !Opts.JSON && !Opts.Brief &&
        !Opts.Source && any_of(M, [&](const Function &F) {
          return !F.empty() && Filter.matches(F.getName());
        }))
      Text << "module " << printable(From.Module) << '\n';
    for (const Function &F : M)
      add(F);
  }
  if (!Linked.empty() && Filter.empty()) {
    openRecords();
    Text << printed(
        [&](raw_ostream &OS) { writeLinkedRecord(OS, From, Linked); });
  }
  Linked.clear();
  write(Text.str());
  if (Opts.KeepIR && (!Seen.empty() || Spec.AskedBy == Requester::Tool))
    keepIR(M);
}

void SummaryReporter::report() {
  Seen.clear();
  if (Rows.empty())
    return;
  std::vector<Summary> Functions = std::exchange(Rows, {});
  if (Opts.Source) {
    std::vector<Table> Tables = {{{title()}}};
    for (const Summary &S : Functions)
      Tables.push_back(sourceTable(S, Opts.Rank.rows()));
    return write(Tables);
  }
  SummaryPool Pool;
  ModuleSummary Module{From, Pool.add(Functions)};
  write(functionTable(title(), Build(Module), Opts.Rank.By,
                      Opts.Rank.rows(/*Default=*/0)));
}

std::unique_ptr<Reporter> createSummaryReporter(Outputs &Files,
                                                ReporterSpec Spec) {
  return std::make_unique<SummaryReporter>(Files, std::move(Spec));
}

} // namespace irsummary

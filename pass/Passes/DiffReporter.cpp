//===- DiffReporter.cpp - Prints before against after ---------------------===//

#include "Analysis/Summarizer.h"
#include "Passes/Reporter.h"
#include "Report/DiffView.h"
#include "Report/HunkView.h"
#include "Report/RecordWriter.h"
#include "Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

namespace {

class DiffReporter final : public Reporter {
public:
  DiffReporter(Outputs &Files, ReporterSpec Spec)
      : Reporter(Files, std::move(Spec)) {}

private:
  void reset() override { Engine.emplace(Context); }
  void before(const Module &M, const Function *Only) override {
    take(M, Only, Old);
  }
  void after(const Module &M, const Function *Only) override;
  void report() override;
  void take(const Module &M, const Function *Only, std::vector<Summary> &Into);

  std::optional<Summarizer> Engine;
  std::vector<Summary> Old, New;
  StringMap<size_t> Visited;
};

} // namespace

void DiffReporter::take(const Module &M, const Function *Only,
                        std::vector<Summary> &Into) {
  if (!Only)
    Engine->forgetModule();
  auto Take = [&](const Function &F) {
    // With function=, the report shows each loop that differs.
    if (!F.empty() && (Filter.empty() || Filter.select(Engine->symbolOf(F))))
      Into.push_back(Engine->summarize(F, {/*Fingerprint=*/true,
                                           /*Structure=*/!Filter.empty(),
                                           /*Listing=*/Opts.ShowIR, Opts.Source,
                                           /*Sites=*/!Filter.empty()}));
  };
  if (Only)
    Take(*Only);
  else
    for_each(M, Take);
}

void DiffReporter::after(const Module &M, const Function *Only) {
  size_t Place = New.size();
  take(M, Only, New);
  if (!Only || Place == New.size() || Old.size() != New.size())
    return;
  // A CGSCC pipeline can bring a function back. Other passes may have worked
  // on it meanwhile, so the last visit that changed it stands for all.
  size_t Earlier = Visited.try_emplace(New.back().Name, Place).first->second;
  if (Earlier == Place)
    return;
  if (!isSame(Old.back(), New.back())) {
    if (!isSame(New[Earlier], Old.back()))
      Old[Earlier] = std::move(Old.back());
    New[Earlier] = std::move(New.back());
  }
  Old.pop_back();
  New.pop_back();
}

void DiffReporter::report() {
  Visited.clear();
  if (Old.empty() && New.empty())
    return;
  if (Opts.Source)
    for (const Summary &S : New)
      Gaps.add(S);
  SummaryPool Pool;
  ModuleSummary Before{From, Pool.add(std::exchange(Old, {}))},
      After{From, Pool.add(std::exchange(New, {}))};
  Diff D(Before, After, Opts.Rank.By, /*WithInlineOnly=*/Opts.JSON);
  for (Change &C : D.Changes)
    findHunks(C, /*Whole=*/!Filter.empty());
  if (!Opts.JSON)
    return write(
        diffTables(title(), D, Opts.Rank.rows(), /*InFull=*/!Filter.empty()));
  if (!D.changed().empty())
    openRecords();
  write(printed([&](raw_ostream &OS) {
    for (const Change &C : D.changed().take_front(Opts.Rank.rows(0)))
      writeRecord(OS, C);
  }));
}

std::unique_ptr<Reporter> createDiffReporter(Outputs &Files,
                                             ReporterSpec Spec) {
  return std::make_unique<DiffReporter>(Files, std::move(Spec));
}

} // namespace irsummary

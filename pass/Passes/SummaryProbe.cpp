//===- SummaryProbe.cpp - Prints each function's summary ------------------===//

#include "Analysis/Summarizer.h"
#include "Passes/Probe.h"
#include "Report/RecordWriter.h"
#include "Report/SummaryText.h"
#include "Report/TopView.h"
#include "Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

namespace {

/// Does not use SummaryAnalysis: a cached result can hold outdated names.
class SummaryProbe final : public Probe {
public:
  SummaryProbe(Session &Owner, ProbeSpec Spec)
      : Probe(Owner, std::move(Spec)) {}

private:
  void after(const Module &M, const Function *Only) override;
  void report() override;
  void add(const Function &F);
  void addText(const Function &F);

  Summarizer Engine;
  Summary Scratch;
  TextBuffer Text;
  /// For the table. A CGSCC pipeline can bring a function back.
  std::vector<Summary> Rows;
  StringMap<size_t> Seen;
};

} // namespace

void SummaryProbe::addText(const Function &F) {
  Destination *To = destination();
  if (To && To->Label != From.Label) {
    To->Label = From.Label;
    Text << "label " << (From.Label.empty() ? "(none)" : printable(From.Label))
         << '\n';
  }
  printSummary(Text, Scratch, &Engine.describe(F, Scratch));
}

void SummaryProbe::add(const Function &F) {
  if (F.empty() || (!Filter.empty() && !Filter.select(Engine.symbolOf(F))))
    return;
  if (Opts.As == Format::Text && !Opts.Brief)
    return addText(F);

  Summary S =
      Engine.summarize(F, Opts.Brief ? Detail::Callees : Detail::Structure);
  auto [Place, IsNew] = Seen.try_emplace(S.Name, Rows.size());
  if (Opts.As == Format::JSON) {
    FunctionRecordStyle How{Opts.Brief, /*Again=*/!IsNew};
    Text << printed([&](raw_ostream &OS) { writeRecord(OS, From, S, How); });
    return;
  }
  Rows.resize(Rows.size() + IsNew);
  Rows[Place->second] = std::move(S);
}

void SummaryProbe::after(const Module &M, const Function *Only) {
  Text.clear();
  if (Only) {
    add(*Only);
  } else {
    if (From.LTOStage == Stage::Link && Opts.As == Format::Text &&
        !Opts.Brief && any_of(M, [&](const Function &F) {
          return !F.empty() && Filter.matches(F.getName());
        }))
      Text << "module " << printable(From.Module) << '\n';
    for (const Function &F : M)
      add(F);
  }
  write(Text.str());
}

void SummaryProbe::report() {
  Seen.clear();
  if (Rows.empty())
    return;
  ModuleSummary Module{From, std::exchange(Rows, {})};
  print([&](raw_ostream &OS, const Style &Look) {
    writeBrief(OS, title(), Module, Opts, Look);
  });
}

std::shared_ptr<Probe> createSummaryProbe(Session &Owner, ProbeSpec Spec) {
  return std::make_shared<SummaryProbe>(Owner, std::move(Spec));
}

} // namespace irsummary

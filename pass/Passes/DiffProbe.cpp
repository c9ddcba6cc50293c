//===- DiffProbe.cpp - Prints before against after ------------------------===//

#include "Analysis/Summarizer.h"
#include "Passes/Probe.h"
#include "Report/DiffView.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

namespace {

class DiffProbe final : public Probe {
public:
  DiffProbe(Session &Owner, ProbeSpec Spec) : Probe(Owner, std::move(Spec)) {}

private:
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

void DiffProbe::take(const Module &M, const Function *Only,
                     std::vector<Summary> &Into) {
  // A module pass can renumber the unnamed globals without a trace.
  if (!Only || !Engine)
    Engine.emplace();
  auto Take = [&](const Function &F) {
    // With function=, the report shows each loop that differs.
    if (!F.empty() && (Filter.empty() || Filter.select(Engine->symbolOf(F))))
      Into.push_back(Engine->summarize(F, Filter.empty() ? Detail::Callees
                                                         : Detail::Structure));
  };
  if (Only)
    Take(*Only);
  else
    for_each(M, Take);
}

void DiffProbe::after(const Module &M, const Function *Only) {
  size_t Place = New.size();
  take(M, Only, New);
  if (!Only || Place == New.size() || Old.size() != New.size())
    return;
  // A CGSCC pipeline can bring a function back. Other passes may have worked
  // on it meanwhile, so the last visit that changed it stands for all.
  size_t Earlier = Visited.try_emplace(New.back().Name, Place).first->second;
  if (Earlier == Place)
    return;
  if (!(Old.back() == New.back())) {
    if (!(New[Earlier] == Old.back()))
      Old[Earlier] = std::move(Old.back());
    New[Earlier] = std::move(New.back());
  }
  Old.pop_back();
  New.pop_back();
}

void DiffProbe::report() {
  Visited.clear();
  if (Old.empty() && New.empty())
    return;
  ModuleSummary Before{From, std::exchange(Old, {})},
      After{From, std::exchange(New, {})};
  print([&](raw_ostream &OS, const Style &Look) {
    Diff D(Before, After, Opts.Sort, Opts.As == Format::JSON);
    writeDiff(OS, title(), D, Opts, Look);
  });
}

std::shared_ptr<Probe> createDiffProbe(Session &Owner, ProbeSpec Spec) {
  return std::make_shared<DiffProbe>(Owner, std::move(Spec));
}

} // namespace irsummary

//===- Contents.cpp - What a set of inputs holds --------------------------===//

#include "Input/Contents.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

void Contents::append(Contents Other) {
  llvm::move(Other.Modules, std::back_inserter(Modules));
  llvm::move(Other.Traces, std::back_inserter(Traces));
  llvm::move(Other.Changes, std::back_inserter(Changes));
  SkippedOptNone += Other.SkippedOptNone;
}

namespace {

/// Adds to the newest module of each origin. Probes within one function
/// pipeline take turns, so a module's records need not be adjacent.
template <typename ModuleT> class Gatherer {
public:
  explicit Gatherer(std::vector<ModuleT> &Modules) : Modules(Modules) {}

  ModuleT &moduleOf(const Origin &From, bool StartNew = false) {
    auto [It, IsNew] = Newest.try_emplace(
        {From.Module, From.Variant, From.Label, From.Probe, From.LTOStage});
    if (IsNew || StartNew) {
      It->second = {Modules.size(), {}};
      static_cast<Origin &>(Modules.emplace_back()) = From;
    }
    Last = &It->second;
    return Modules[Last->Index];
  }

  /// A name that comes twice starts another build of the module, as in files
  /// that were concatenated, unless it is marked as seen \p Again.
  void add(const Origin &From, Summary S, bool Again) {
    std::vector<Summary> *Functions = &moduleOf(From).Functions;
    if (!Again && Last->Places.count(S.Name))
      Functions = &moduleOf(From, /*StartNew=*/true).Functions;
    size_t Place =
        Last->Places.try_emplace(S.Name, Functions->size()).first->second;
    Functions->resize(std::max(Functions->size(), Place + 1));
    (*Functions)[Place] = std::move(S);
  }

private:
  struct Open {
    size_t Index;
    StringMap<size_t> Places;
  };
  std::vector<ModuleT> &Modules;
  std::map<std::tuple<std::string, std::string, std::string, unsigned, Stage>,
           Open>
      Newest;
  Open *Last = nullptr;
};

} // namespace

Contents gatherRecords(std::vector<std::vector<ParsedRecord>> Batches) {
  Contents Result;
  Gatherer Modules(Result.Modules);
  Gatherer Changes(Result.Changes);
  Gatherer Traces(Result.Traces);
  auto Add = [&](ParsedRecord &Record) {
    auto &[From, Content] = Record;
    if (auto *F = std::get_if<FunctionRecord>(&Content)) {
      Modules.add(From, std::move(F->Function), F->Again);
    } else if (auto *C = std::get_if<ChangeRecord>(&Content)) {
      if (C->Before)
        Changes.moduleOf(From).Before.push_back(std::move(*C->Before));
      if (C->After)
        Changes.moduleOf(From).After.push_back(std::move(*C->After));
    } else {
      ModuleTrace &Trace =
          Traces.moduleOf(From, Traces.moduleOf(From).Totals.has_value());
      if (auto *S = std::get_if<Step>(&Content))
        Trace.Steps.push_back(std::move(*S));
      else
        Trace.Totals = std::get<PipelineTotals>(std::move(Content));
    }
  };
  for (std::vector<ParsedRecord> &Batch : Batches)
    for_each(std::exchange(Batch, {}), Add);
  return Result;
}

} // namespace irsummary

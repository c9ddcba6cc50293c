//===- Contents.cpp - What a set of inputs holds --------------------------===//

#include "Input/Contents.h"
#include "Input/RecordReader.h"
#include "Platform/Workers.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

void Contents::append(Contents Other) {
  llvm::move(Other.Modules, std::back_inserter(Modules));
  llvm::move(Other.Traces, std::back_inserter(Traces));
  llvm::move(Other.Changes, std::back_inserter(Changes));
  SkippedOptNone += Other.SkippedOptNone;
  append_range(Errors, Other.Errors);
  append_range(Notes, Other.Notes);
}

namespace {

/// Adds to the newest module of each origin. Passes within one function
/// pipeline take turns, so a module's records need not be adjacent.
template <typename ModuleT> class Gatherer {
public:
  explicit Gatherer(std::vector<ModuleT> &Modules) : Modules(Modules) {}

  /// Null if no record of \p From has been added.
  ModuleT *find(const Origin &From) const {
    auto It = Newest.find(keyOf(From));
    return It == Newest.end() ? nullptr : &Modules[It->second.Index];
  }

  ModuleT &moduleOf(const Origin &From, bool StartNew = false) {
    auto [It, IsNew] = Newest.try_emplace(keyOf(From));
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
  using Key =
      std::tuple<std::string, std::string, std::string, unsigned, Stage>;
  static Key keyOf(const Origin &From) {
    return {From.Module, From.Variant, From.Label, From.Ordinal, From.LTOStage};
  }

  std::vector<ModuleT> &Modules;
  std::map<Key, Open> Newest;
  Open *Last = nullptr;
};

} // namespace

/// With \p KeepResults, the function records that follow a module's steps are
/// also kept as the result of that trace.
static Contents gatherRecords(std::vector<std::vector<ParsedRecord>> Batches,
                              bool KeepResults) {
  Contents Result;
  Gatherer Modules(Result.Modules);
  Gatherer Changes(Result.Changes);
  Gatherer Traces(Result.Traces);
  auto Add = [&](ParsedRecord &Record) {
    auto &[From, Content] = Record;
    if (auto *F = std::get_if<FunctionRecord>(&Content)) {
      if (ModuleTrace *Trace = KeepResults ? Traces.find(From) : nullptr)
        Trace->Result.push_back(F->Function);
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

Contents readRecords(StringRef Name, StringRef Text, Detail Level,
                     unsigned Threads) {
  SmallVector<StringRef, 0> Lines;
  Text.split(Lines, '\n');
  constexpr size_t LinesPerTask = 256;
  size_t Tasks = divideCeil(Lines.size(), LinesPerTask);
  std::vector<std::vector<ParsedRecord>> Parsed(Tasks);
  std::vector<std::string> Errors(Tasks);
  runInParallel(Tasks, Threads, [&](size_t Task, unsigned) {
    for (size_t I = Task * LinesPerTask;
         I != std::min(Lines.size(), (Task + 1) * LinesPerTask); ++I) {
      if (Lines[I].trim().empty())
        continue;
      Expected<ParsedRecord> Record = parseRecord(Lines[I].trim(), Level);
      if (Record)
        Parsed[Task].push_back(std::move(*Record));
      else if (std::string Message = toString(Record.takeError());
               Errors[Task].empty())
        Errors[Task] = (Name + ":" + Twine(I + 1) + ": " + Message).str();
    }
  });
  Contents Result = gatherRecords(std::move(Parsed),
                                  /*KeepResults=*/Level == Detail::Structure);
  if (auto First = find_if(Errors, [](auto &E) { return !E.empty(); });
      First != Errors.end())
    Result.Errors.push_back(*First);
  return Result;
}

} // namespace irsummary

//===- Contents.cpp - What a set of inputs holds --------------------------===//

#include "Input/Contents.h"
#include "Input/RecordReader.h"
#include "Platform/Threads.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace irsummary {

void Contents::append(Contents Other) {
  llvm::move(Other.Modules, std::back_inserter(Modules));
  llvm::move(Other.Traces, std::back_inserter(Traces));
  llvm::move(Other.Changes, std::back_inserter(Changes));
  append_range(Builds, Other.Builds);
  SkippedOptNone += Other.SkippedOptNone;
  append_range(Errors, Other.Errors);
  append_range(Notes, Other.Notes);
}

void replaceFunctions(ModuleSummary &Saved, std::vector<Summary> Listed) {
  StringMap<std::shared_ptr<const SourceMap>> Sources;
  for (Summary &S : Saved.Functions)
    if (S.Source)
      Sources[S.Name] = std::move(S.Source);
  for (Summary &S : Listed)
    if (auto It = Sources.find(S.Name); It != Sources.end())
      S.Source = It->second;
  Saved.Functions = std::move(Listed);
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

  /// A name that comes twice starts another build of the module, as in files of
  /// schema 1 that were concatenated, unless it is marked as seen \p Again.
  void add(const Origin &From, Summary S, bool Again) {
    std::vector<Summary> *Functions = &moduleOf(From).Functions;
    // Each codegen unit of a crate can have its own copy of a function.
    if (!Modules[Last->Index].Crate.empty())
      return Functions->push_back(std::move(S));
    if (!Again && Last->Places.count(S.Name))
      Functions = &moduleOf(From, /*StartNew=*/true).Functions;
    size_t Place =
        Last->Places.try_emplace(S.Name, Functions->size()).first->second;
    Functions->resize(std::max(Functions->size(), Place + 1));
    (*Functions)[Place] = std::move(S);
  }

  void add(const Origin &From, BoundaryRecord Boundary) {
    if (Boundary.Opens)
      moduleOf(From, /*StartNew=*/true);
    Unended[keyOf(From)] += Boundary.Opens ? 1 : -1;
  }

  /// Adds an error for each module that was opened and not ended.
  void reportCutModules(StringRef File, Contents &Result) const {
    for (const auto &[From, Count] : Unended)
      if (Count > 0)
        Result.Errors.push_back((File + ": the records of " +
                                 std::get<0>(From) +
                                 " are cut off: no 'end' record follows them")
                                    .str());
  }

private:
  struct Open {
    size_t Index;
    StringMap<size_t> Places;
  };
  using Key = std::tuple<std::string, std::string, std::string, unsigned, Stage,
                         unsigned>;
  static Key keyOf(const Origin &From) {
    return {From.Module,  From.Variant,  From.Label,
            From.Ordinal, From.LTOStage, From.Schema};
  }

  std::vector<ModuleT> &Modules;
  std::map<Key, Open> Newest;
  std::map<Key, int> Unended;
  Open *Last = nullptr;
};

/// Sorts records of every kind into Result.
struct RecordSorter {
  /// Whether the function records that follow a module's steps are also kept as
  /// the result of that trace.
  bool KeepResults;
  Contents Result = {};
  Gatherer<ModuleSummary> Modules{Result.Modules};
  Gatherer<ModuleChange> Changes{Result.Changes};
  Gatherer<ModuleTrace> Traces{Result.Traces};
  /// They come just before the totals that they belong to.
  std::vector<PassTime> Times = {};
  std::vector<Decline> Declines = {};

  /// In schema 1, only the totals show where one trace ends.
  ModuleTrace &traceOf(const Origin &From) {
    return Traces.moduleOf(From, Traces.moduleOf(From).Totals.has_value());
  }

  void add(const Origin &, std::monostate) {}
  void add(const Origin &From, BoundaryRecord Boundary) {
    if (Boundary.Holds == RecordGroup::Functions)
      Modules.add(From, Boundary);
    else if (Boundary.Holds == RecordGroup::Changes)
      Changes.add(From, Boundary);
    else
      Traces.add(From, Boundary);
  }
  void add(const Origin &, BuildRecord Build) {
    Result.Builds.push_back(std::move(Build));
  }
  void add(const Origin &From, LinkedRecord Linked) {
    Modules.moduleOf(From).Linked = std::move(Linked.Symbols);
  }
  void add(const Origin &From, FunctionRecord F) {
    if (ModuleTrace *Trace = KeepResults ? Traces.find(From) : nullptr)
      Trace->Result.push_back(F.Function);
    Modules.add(From, std::move(F.Function), F.Again);
  }
  void add(const Origin &From, ChangeRecord C) {
    if (C.Before)
      Changes.moduleOf(From).Before.push_back(std::move(*C.Before));
    if (C.After)
      Changes.moduleOf(From).After.push_back(std::move(*C.After));
  }
  void add(const Origin &From, Step S) {
    traceOf(From).Steps.push_back(std::move(S));
  }
  void add(const Origin &From, RunningPass P) {
    traceOf(From).Running = std::move(P);
  }
  void add(const Origin &, PassTime T) { Times.push_back(std::move(T)); }
  void add(const Origin &, Decline D) { Declines.push_back(std::move(D)); }
  void add(const Origin &From, PipelineTotals T) {
    T.Declines = std::exchange(Declines, {});
    T.Times = std::exchange(Times, {});
    traceOf(From).Totals = std::move(T);
  }
};

} // namespace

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

  RecordSorter Sorter{/*KeepResults=*/Level.Structure};
  for (std::vector<ParsedRecord> &Batch : Parsed)
    for (ParsedRecord &R : std::exchange(Batch, {}))
      std::visit([&](auto &Content) { Sorter.add(R.From, std::move(Content)); },
                 R.Content);
  Contents &Result = Sorter.Result;
  if (auto First = find_if(Errors, [](auto &E) { return !E.empty(); });
      First != Errors.end()) {
    Result.Errors.push_back(*First);
  } else {
    // A trace that stops short is what a crash leaves, and is still of use.
    Sorter.Modules.reportCutModules(Name, Result);
    Sorter.Changes.reportCutModules(Name, Result);
  }
  return std::move(Result);
}

} // namespace irsummary

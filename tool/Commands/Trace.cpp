//===- Trace.cpp - ir-summary trace ---------------------------------------===//

#include "Commands/ViewCommand.h"
#include "Html/Panels.h"
#include "Html/Views.h"
#include "Input/Containers.h"
#include "Input/Selection.h"
#include "Platform/Scratch.h"
#include "Report/HunkView.h"
#include "Report/Notes.h"
#include "Report/RecordWriter.h"
#include "Report/TraceView.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "Views/CSV.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

namespace {

class TraceCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override {
    Pipeline.addOptions(Table);
    addIROption(Table, "show the instructions that each step changed");
    Table.add("after", "PASS", "keep only the steps of this pass", AfterPass);
    addViewOptions(Table, /*OfTrace=*/true);
  }
  Error run() override;

  StringRef passesForIR() const {
    return Pipeline.Passes.empty() ? StringRef("default<O2>") : Pipeline.Passes;
  }
  ReadPlan plan();
  /// Hunks for all functions would take most of the time. So a page first finds
  /// out which it covers in depth, unless the input can be read only once.
  bool rerunsForHunks() const {
    return Inputs.Functions.empty() && all_of(Paths, [](StringRef Path) {
             return sys::fs::is_regular_file(Path) ||
                    sys::fs::is_directory(Path);
           });
  }
  void addHunks(Page &P, MutableArrayRef<ModuleTrace> Traces);
  Error selectTimes(std::vector<ModuleTrace> &Traces);
  void selectSteps(std::vector<ModuleTrace> &Traces);
  Error publishTraces(StringRef Title, MutableArrayRef<ModuleTrace> Traces);

  PipelineOptions Pipeline;
  std::string AfterPass;
};

} // namespace

ReadPlan TraceCommand::plan() {
  // A page also draws each function as the pipeline leaves it.
  bool AsPage = As == Format::HTML;
  ReadPlan Plan =
      Load.planFor({{/*Fingerprint=*/true, /*Structure=*/AsPage,
                     /*Listing=*/ShowIR || (AsPage && !rerunsForHunks()),
                     /*Source=*/!Inputs.Functions.empty() && !Rank.ByTime},
                    FunctionFilter(Inputs.Functions)},
                   Pipeline);
  Plan.Wanted.Steps = {AfterPass};
  // The table by pass needs only sums.
  if (Inputs.Functions.empty() && !ShowIR && !AsPage && As != Format::JSON)
    Plan.Wanted.Steps->DigestBy = Rank.By;
  for (Job *J : {&Plan.ForSources, &*Plan.ForIR}) {
    J->Request.Steps = true;
    J->Request.AfterPass = AfterPass;
    J->Request.Times = Rank.ByTime;
    J->Request.After = AsPage;
  }
  Plan.ForIR->Passes = passesForIR();
  Plan.ForSources.DefaultLevel = "-O2";
  return Plan;
}

/// Drops the steps and the hunks that the options do not ask for.
void TraceCommand::selectSteps(std::vector<ModuleTrace> &Traces) {
  std::vector<StringRef> Symbols;
  for (const ModuleTrace &T : Traces)
    for (const Step &S : T.Steps)
      Symbols.emplace_back(S.Name);
  FunctionFilter Filter(Inputs.Functions, Symbols);
  bool HasSteps = false, PassRan = false, LacksHunks = false;
  for (ModuleTrace &T : Traces) {
    erase_if(T.Steps, [&](const Step &S) {
      return (!AfterPass.empty() && S.Pass != AfterPass) ||
             !Filter.select(S.Name) || (S.InlineOnly && As == Format::HTML);
    });
    HasSteps |= T.hasSteps();
    if (T.Totals) {
      T.Totals->keepOnly(AfterPass);
      erase_if(T.Totals->Declines,
               [&](const Decline &D) { return !Filter.matches(D.Name); });
    }
    PassRan |= T.Totals && !T.Totals->Runs.empty();
    LacksHunks |=
        T.File.empty() && !T.Steps.empty() &&
        all_of(T.Steps, [](const Step &S) { return S.Hunks.empty(); });
    if (!ShowIR && As != Format::HTML)
      for (Step &S : T.Steps)
        S.Hunks.clear();
  }

  if (ShowIR && LacksHunks)
    Log.error("the saved steps in " + Inputs.names() +
              " hold no instructions; trace the source or its IR with --ir");
  if (!AfterPass.empty() && !HasSteps && (!PassRan || Filter.empty()))
    Log.note(noStepOfPassNote(AfterPass, PassRan));
  else if (!Rank.ByTime)
    for (const std::string &Pattern : Filter.unmatched())
      Log.note((AfterPass.empty() ? "no pass changed a"
                                  : AfterPass + " changed no") +
               " function that matches '" + Pattern + "' in " + Inputs.names());
}

void TraceCommand::addHunks(Page &P, MutableArrayRef<ModuleTrace> Traces) {
  std::vector<std::string> Symbols;
  for (const Page::Row &R : P.Functions.Rows)
    if (R.IsInDepth && !R.From->File.empty())
      Symbols.push_back(R.Symbol.str());
  // The request travels in the environment, which has a limit.
  constexpr size_t MostBytes = 50000;
  if (Symbols.empty())
    return;
  if (join(Symbols, "").size() > MostBytes)
    Symbols.clear();
  ReadPlan Plan = plan();
  for (Job *J : {&Plan.ForSources, &*Plan.ForIR}) {
    J->Request.Functions = Symbols;
    J->Request.Level = {};
    J->Request.Level.Listing = J->IsQuiet = true;
    J->Request.After = false;
  }
  // The first reading has said all that there is to say.
  Messages Repeated(/*IsSilent=*/true);
  auto Again = expectedToOptional(Loader(Inputs, Repeated).read(Paths, Plan));
  using Key = std::tuple<std::string, unsigned, std::string, uint64_t>;
  auto KeyOf = [](const Origin &From, const Step &S) {
    return Key(From.File, S.Run, S.Name, S.PrintAfter.Code);
  };
  if (!Again || Repeated.hasErrors())
    P.Notes.emplace_back("Some steps lack their hunks, because the second "
                         "compile, which makes those, failed.");
  std::map<Key, std::vector<Hunk>> Found;
  if (Again)
    for (ModuleTrace &T : Again->Traces)
      for (Step &S : T.Steps)
        Found[KeyOf(T, S)] = std::move(S.Hunks);
  for (ModuleTrace &T : Traces)
    for (Step &S : T.Steps)
      if (auto It = Found.find(KeyOf(T, S)); It != Found.end())
        S.Hunks = It->second;
}

Error TraceCommand::publishTraces(StringRef Title,
                                  MutableArrayRef<ModuleTrace> Traces) {
  bool IsWhole = Inputs.Functions.empty();
  Result R;
  R.Tables = [&] {
    if (!IsWhole)
      return lifeTables(Title, Traces, Rank.By);
    std::vector<Table> Tables =
        passTables(Title, TraceDigest(Rank.By, Traces), rows());
    append_range(Tables, patternTables(Traces, rows()));
    return Tables;
  };
  R.Data = [&] {
    if (!IsWhole)
      return stepData(Traces, rows());
    std::vector<PassEffect> Passes =
        TraceDigest(Rank.By, Traces).rankedPasses();
    return passData(ArrayRef<PassEffect>(Passes).take_front(rows()));
  };
  if (Rank.ByTime) {
    R.Tables = [&] { return timeTables(Title, TimeDigest(Traces), rows()); };
    R.Data = [&] { return timeData(TimeDigest(Traces), rows()); };
  }
  R.Records = [&](raw_ostream &OS) {
    for (const ModuleTrace &T : Traces) {
      writeModuleRecord(OS, T, RecordGroup::Steps);
      for (const Step &S : T.Steps)
        writeRecord(OS, T, S);
      if (T.Totals) {
        writeRecord(OS, T, *T.Totals);
        writeEndRecord(OS, T, RecordGroup::Steps);
      } else if (T.Running) {
        writeRecord(OS, T, *T.Running);
      }
    }
  };
  R.Report = [&] {
    Page P = tracePage(Title, Traces, Rank.By, rows(), IsWhole);
    if (Rank.ByTime)
      for (const Table &T : R.Tables())
        P.addTable(T);
    P.chooseInDepth(rows());
    if (rerunsForHunks())
      addHunks(P, Traces);
    return P;
  };
  R.GraphSubcommand = "trace";
  return publish(R);
}

/// Says how far \p T got before its compile crashed or was stopped.
static std::string whereItStopped(const ModuleTrace &T) {
  std::string Note = "the trace of " + T.Module + " stops short";
  if (T.Running)
    return Note + ": " + T.Running->Pass + " was running on " +
           (T.Running->Name.empty() ? "the whole module"
                                    : displayName(T.Running->Name));
  if (T.Steps.empty())
    return Note;
  return Note + "; its last step is " + T.Steps.back().Pass + " on " +
         displayName(T.Steps.back().Name);
}

/// Keeps the times only if they were asked for, so that other views are the
/// same in every run.
Error TraceCommand::selectTimes(std::vector<ModuleTrace> &Traces) {
  FunctionFilter Filter(Inputs.Functions);
  bool HasTimes = false;
  for (ModuleTrace &T : Traces) {
    if (!T.Totals)
      continue;
    std::vector<PassTime> &Times = T.Totals->Times;
    HasTimes |= !Times.empty() || T.Totals->Runs.empty() || !T.File.empty();
    erase_if(Times, [&](const PassTime &Time) {
      return !Rank.ByTime || (!Time.Name.empty() && !Filter.select(Time.Name));
    });
    if (Rank.ByTime && !Filter.empty() && T.File.empty())
      Log.note("the times by pass of " + T.Module +
               " are those of all its saved functions");
  }
  if (!Rank.ByTime)
    return Error::success();
  if (none_of(Traces, [](auto &T) { return T.Totals.has_value(); })) {
    Log.note(
        "times are kept only by a pipeline that ends; these are its steps");
    Rank.ByTime = false;
    return Error::success();
  }
  if (!HasTimes)
    return makeError(Inputs.names() +
                     " holds no times; they are saved when a pipeline ends, by "
                     "'record --trace' or with sort=time");
  Log.notes(unmatchedNotes(Filter, Inputs.names()));
  return Error::success();
}

Error TraceCommand::run() {
  if (Error E = checkIROption())
    return E;
  if (Rank.ByTime && (ShowIR || !AfterPass.empty()))
    return makeError(
        "--sort=time ranks all passes; leave out --ir and --after");
  // Ctrl-C is how one finds the pass that hangs.
  reportAfterInterrupt();
  Expected<Contents> Found = Load.read(Paths, plan());
  if (!Found)
    return Found.takeError();
  std::vector<ModuleTrace> &Traces = Found->Traces;
  if (Traces.empty())
    return makeError(
        Inputs.names() +
        " holds no steps; record them with 'ir-summary record --trace'");
  if (Error E = selectModules(Traces, Inputs, Inputs.names(), Log))
    return E;
  if (Pipeline.Passes.empty() && any_of(Traces, [](const Origin &From) {
        return isSource(From.File) && From.Settings.Level == "O0";
      }))
    Log.note(levelZeroNote());
  else if (Found->SkippedOptNone)
    Log.note(optNoneNote(Found->SkippedOptNone));
  for (const ModuleTrace &T : Traces) {
    Metrics Saved;
    Saved.Schema = T.Schema;
    if (Error E = Rank.By.requireKnownIn(Saved, Inputs.names()))
      return E;
    if (!T.Totals)
      Log.note(whereItStopped(T));
  }
  if (Error E = selectTimes(Traces))
    return E;
  selectSteps(Traces);
  if ((!Inputs.Functions.empty() || !AfterPass.empty()) && !Rank.ByTime &&
      all_of(Traces, [](auto &T) { return !T.hasSteps(); }))
    return publishNothing();

  // Saved steps and clang's own pipeline have no name to show.
  bool RanOpt = any_of(Traces, [&](const Origin &From) {
    return !From.File.empty() &&
           (!Pipeline.Passes.empty() || !isSource(From.File));
  });
  return publishTraces(
      Inputs.names() + (RanOpt ? ", " + printable(passesForIR()) : ""), Traces);
}

const CommandInfo TraceInfo = {
    "trace", "Name the pass behind each change",
    "trace INPUT... [--passes=PIPELINE] [-- COMPILER FLAGS]",
    "trace f.c --function=main -- -O3\n"
    "trace f.ll --passes='function(sroa,gvn)'\n"
    "trace f.c --function=main --ir --after=licm\n"
    "trace records/ --sort=time",
    create<TraceCommand>};

} // namespace irsummary

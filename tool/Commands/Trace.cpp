//===- Trace.cpp - ir-summary trace ---------------------------------------===//

#include "Commands/ViewCommand.h"
#include "Html/Views.h"
#include "Input/Containers.h"
#include "Input/Selection.h"
#include "Report/Notes.h"
#include "Report/RecordWriter.h"
#include "Report/TraceView.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "Views/CSV.h"

using namespace llvm;

namespace irsummary {

namespace {

class TraceCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override {
    Pipeline.addOptions(Table);
    addViewOptions(Table);
  }
  Error run() override;

  StringRef passesForIR() const {
    return Pipeline.Passes.empty() ? StringRef("default<O2>") : Pipeline.Passes;
  }
  ReadPlan plan();
  void selectSteps(std::vector<ModuleTrace> &Traces);
  Error publishTraces(StringRef Title, ArrayRef<ModuleTrace> Traces);

  PipelineOptions Pipeline;
};

} // namespace

ReadPlan TraceCommand::plan() {
  // A page also draws each function as the pipeline leaves it.
  bool AsPage = As == Format::HTML;
  ReadPlan Plan = Load.planFor({AsPage ? Detail::Structure : Detail::Callees,
                                FunctionFilter(Inputs.Functions)},
                               Pipeline);
  for (Job *J : {&Plan.ForSources, &*Plan.ForIR}) {
    J->Wanted.Steps = true;
    J->Wanted.After = AsPage;
  }
  Plan.ForIR->Passes = passesForIR();
  Plan.ForSources.Flags.insert(Plan.ForSources.Flags.begin(), "-O2");
  return Plan;
}

/// Drops the steps of the functions that --function does not pick.
void TraceCommand::selectSteps(std::vector<ModuleTrace> &Traces) {
  std::vector<StringRef> Symbols;
  for (const ModuleTrace &T : Traces)
    for (const Step &S : T.Steps)
      Symbols.emplace_back(S.Name);
  FunctionFilter Filter(Inputs.Functions, Symbols);
  for (ModuleTrace &T : Traces)
    erase_if(T.Steps, [&](const Step &S) {
      return !Filter.select(S.Name) || (S.InlineOnly && As == Format::HTML);
    });
  for (const std::string &Pattern : Filter.unmatched())
    Log.note("no pass changed a function that matches '" + Pattern + "' in " +
             Inputs.names());
}

Error TraceCommand::publishTraces(StringRef Title,
                                  ArrayRef<ModuleTrace> Traces) {
  bool IsWhole = Inputs.Functions.empty();
  Result R;
  R.Tables = [&] {
    return IsWhole ? passTables(Title, TraceDigest(Rank.By, Traces), rows())
                   : lifeTables(Title, Traces, Rank.By);
  };
  R.Data = [&] {
    if (!IsWhole)
      return stepData(Traces, rows());
    std::vector<PassEffect> Passes =
        TraceDigest(Rank.By, Traces).rankedPasses();
    return passData(ArrayRef<PassEffect>(Passes).take_front(rows()));
  };
  R.Records = [&](raw_ostream &OS) {
    for (const ModuleTrace &T : Traces) {
      for (const Step &S : T.Steps)
        writeRecord(OS, T, S);
      if (T.Totals)
        writeRecord(OS, T, *T.Totals);
    }
  };
  R.Report = [&] { return tracePage(Title, Traces, Rank.By, rows(), IsWhole); };
  R.Drawer = "trace";
  return publish(R);
}

Error TraceCommand::run() {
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
  if (Found->SkippedOptNone)
    Log.note(optNoneNote(Found->SkippedOptNone));
  for (const ModuleTrace &T : Traces)
    if (!T.Totals)
      Log.note("the trace of " + T.Module +
               " stops short, as when a compile crashes; its last step is " +
               T.Steps.back().Pass + " on " + displayName(T.Steps.back().Name));
  selectSteps(Traces);
  if (!Inputs.Functions.empty() &&
      all_of(Traces, [](auto &T) { return T.Steps.empty(); }))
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
    "trace records/",
    create<TraceCommand>};

} // namespace irsummary

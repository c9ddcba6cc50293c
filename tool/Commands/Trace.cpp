//===- Trace.cpp - ir-summary trace ---------------------------------------===//

#include "Commands/Commands.h"
#include "Commands/Pages.h"
#include "Input/Pipeline.h"
#include "Input/Selection.h"
#include "Report/Notes.h"
#include "Report/TraceView.h"
#include "Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

/// Drops the steps of the functions that --function does not pick.
static void selectSteps(std::vector<ModuleTrace> &Traces,
                        const Invocation &Call) {
  FunctionFilter Filter(Call.Opts.Functions);
  if (Filter.empty())
    return;
  // Demangling is dear, and a function has many steps.
  StringMap<bool> Picked;
  for (const ModuleTrace &T : Traces)
    for (const Step &S : T.Steps)
      if (Picked.try_emplace(S.Name).second)
        Filter.preferName(S.Name);
  for (auto &Entry : Picked)
    Entry.second = Filter.select(Entry.first());
  for (ModuleTrace &T : Traces)
    erase_if(T.Steps, [&](const Step &S) { return !Picked[S.Name]; });
  for (const std::string &Pattern : Filter.unmatched())
    note("no pass changed a function that matches '" + Pattern + "' in " +
         Call.inputNames());
}

/// Has clang run its own pipeline on sources; \p Setting is its IR_SUMMARY.
static void leaveToClang(Reading &How, const Invocation &Call,
                         std::string Setting) {
  How.InClang = std::move(Setting);
  How.Flags = {"-O2"};
  append_range(How.Flags, Call.Trailing);
}

/// The modules as the pipeline leaves them. Steps hold counts alone, so this
/// takes a second run, which a pipe cannot give.
static Expected<std::vector<ModuleSummary>> readResults(Invocation &Call,
                                                        StringRef Passes) {
  auto IsPipe = [](const std::string &Path) {
    sys::fs::file_status Status;
    return Path == "-" || sys::fs::status(Path, Status) || is_other(Status);
  };
  if (Call.Status || any_of(Call.Inputs, IsPipe))
    return std::vector<ModuleSummary>();
  Request Wanted{Detail::Structure, FunctionFilter(Call.Opts.Functions)};
  Reading How = diffReading(Call, Passes, Wanted);
  How.Wanted = Wanted;
  if (Call.Opts.Passes.empty())
    leaveToClang(How, Call, "summary;format=json;output=-");
  Expected<Contents> Found = readInputs(Call, Call.Inputs, How);
  if (!Found)
    return Found.takeError();
  for (ModuleChange &M : Found->Changes)
    Found->Modules.push_back({M, std::move(M.After)});
  return std::move(Found->Modules);
}

static Error runTrace(Invocation &Call) {
  const Options &Opts = Call.Opts;
  StringRef Passes =
      Opts.Passes.empty() ? StringRef("default<O2>") : Opts.Passes;
  Reading How = traceReading(Call, Passes);
  // Only clang knows which pipeline its flags ask for.
  if (Opts.Passes.empty())
    leaveToClang(How, Call,
                 std::string("trace;format=json;output=-") +
                     (Opts.LiftOptNone ? ";lift-optnone" : ""));

  Expected<Contents> Found = readInputs(Call, Call.Inputs, How);
  if (!Found)
    return Found.takeError();
  std::vector<ModuleTrace> &Traces = Found->Traces;
  if (Traces.empty())
    return makeError(
        Call.inputNames() +
        " holds no steps; record them with 'ir-summary record --trace'");
  if (Error E = selectModules(Traces, Opts, Call.inputNames()))
    return E;
  noteOptNone(Found->SkippedOptNone);
  for (const ModuleTrace &T : Traces)
    if (!T.Totals)
      note("the trace of " + T.Module +
           " stops short, as when a compile crashes; its last step is " +
           T.Steps.back().Pass + " on " + T.Steps.back().Name);
  selectSteps(Traces, Call);
  if (!Opts.Functions.empty() &&
      all_of(Traces, [](auto &T) { return T.Steps.empty(); }))
    return writeNothing(Call);

  bool RanHere =
      any_of(Traces, [](const Origin &From) { return !From.File.empty(); });
  std::string Title =
      Call.inputNames() + (RanHere ? ", " + printable(Passes) : "");
  if (Opts.As == Format::HTML) {
    for (ModuleTrace &T : Traces)
      erase_if(T.Steps, [](const Step &S) { return S.InlineOnly; });
    std::vector<ModuleSummary> Results;
    if (Error E = readResults(Call, Passes).moveInto(Results))
      return E;
    return publish(Call, tracePage(Title, Traces, Results, Opts), "trace");
  }
  return Call.writeResult([&](raw_ostream &OS, const Style &Look) {
    writeTrace(OS, Title, Traces, Opts, Look);
  });
}

const Command TraceCommand = {
    "trace",
    TracePlace,
    "Name the pass behind each change",
    "trace INPUT... [--passes=PIPELINE] [-- COMPILER FLAGS]",
    "trace f.c --function=main -- -O3\n"
    "trace f.ll --passes='function(sroa,gvn)'\n"
    "trace records/",
    runTrace};

} // namespace irsummary

//===- Pipeline.cpp - Runs passes as opt does -----------------------------===//

#include "Input/Pipeline.h"
#include "Passes/Probe.h"
#include "Passes/Tracer.h"
#include "System/Compat.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace irsummary {

namespace {

/// One pipeline for one module, set up as opt would.
class Optimiser {
public:
  Optimiser(Module &M, const Options &Opts);
  PassInstrumentationCallbacks &instrumentation() { return PIC; }
  Error run(StringRef Passes);

private:
  Module &M;
  std::unique_ptr<TargetMachine> Machine;
  PassInstrumentationCallbacks PIC;
  OptNoneInstrumentation SkipOptNone{/*DebugLogging=*/false};
};

} // namespace

Optimiser::Optimiser(Module &M, const Options &Opts)
    : M(M), Machine(createTargetMachine(M)) {
  if (InfersDataLayout && Machine && M.getDataLayoutStr().empty())
    M.setDataLayout(Machine->createDataLayout());
  SkipOptNone.registerCallbacks(PIC);
  if (Opts.LiftOptNone)
    for_each(M, liftOptNone);
}

Error Optimiser::run(StringRef Passes) {
  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  PassBuilder PB(Machine.get(), PipelineTuningOptions(), {}, &PIC);
  PB.registerModuleAnalyses(MAM);
  PB.registerCGSCCAnalyses(CGAM);
  PB.registerFunctionAnalyses(FAM);
  PB.registerLoopAnalyses(LAM);
  PB.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  ModulePassManager MPM;
  if (Error E = PB.parsePassPipeline(MPM, Passes))
    return makeError("bad pipeline '" + Passes +
                     "': " + toString(std::move(E)));
  MPM.run(M, MAM);
  return Error::success();
}

static unsigned countOptNone(const Module &M, const FunctionFilter &Filter) {
  return count_if(M, [&](const Function &F) {
    return F.hasOptNone() && Filter.matches(F.getName());
  });
}

/// Passes that the user runs by hand are no stage of a build.
static Origin originBeforePasses(const Module &M) {
  Origin From = originOf(M);
  From.LTOStage = Stage::None;
  return From;
}

/// Finds a mistake in \p Passes once, and not for each input.
static Expected<Reading> readingFor(const Invocation &Call, StringRef Passes) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  ModulePassManager Trial;
  if (Error E = PassBuilder().parsePassPipeline(Trial, Passes))
    return makeError("bad pipeline '" + Passes +
                     "': " + toString(std::move(E)));
  Reading How;
  How.Flags = {"-O2", "-Xclang", "-disable-llvm-passes"};
  append_range(How.Flags, Call.Trailing);
  return How;
}

Expected<Reading> diffReading(const Invocation &Call, StringRef Passes,
                              const Request &Wanted) {
  Expected<Reading> How = readingFor(Call, Passes);
  if (How)
    How->Process = [&Call, Passes, Wanted](Module &M,
                                           Contents &Found) -> Error {
      Optimiser Opt(M, Call.Opts);
      Found.SkippedOptNone += countOptNone(M, Wanted.Filter);
      ModuleChange Result{
          originBeforePasses(M), snapshot(M, Wanted).Functions, {}};
      if (Error E = Opt.run(Passes))
        return E;
      Result.After = snapshot(M, Wanted).Functions;
      Found.Changes.push_back(std::move(Result));
      return Error::success();
    };
  return How;
}

Expected<Reading> traceReading(const Invocation &Call, StringRef Passes) {
  Expected<Reading> How = readingFor(Call, Passes);
  if (How)
    How->Process = [&Call, Passes](Module &M, Contents &Found) -> Error {
      Optimiser Opt(M, Call.Opts);
      FunctionFilter Filter(Call.Opts.Functions);
      Found.SkippedOptNone += countOptNone(M, Filter);
      ModuleTrace Result{originBeforePasses(M), {}, {}};
      Tracer Watcher(Opt.instrumentation(), Filter,
                     [&](const Step &S) { Result.Steps.push_back(S); });
      Watcher.begin(M);
      if (Error E = Opt.run(Passes))
        return E;
      Watcher.end();
      Result.Totals = Watcher.takeTotals();
      Found.Traces.push_back(std::move(Result));
      return Error::success();
    };
  return How;
}

} // namespace irsummary

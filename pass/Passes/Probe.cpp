//===- Probe.cpp - One summary, diff or trace in a pipeline ---------------===//

#include "Passes/Probe.h"
#include "Analysis/Snapshot.h"
#include "Report/Cells.h"
#include "Report/Notes.h"
#include "Report/Shorten.h"
#include "Support/Text.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

/// Lets passes work on -O0 code: drops optnone and the noinline beside it.
static void liftOptNone(Function &F) {
  if (!F.hasOptNone())
    return;
  F.removeFnAttr(Attribute::OptimizeNone);
  F.removeFnAttr(Attribute::NoInline);
}

std::shared_ptr<Probe> Probe::create(Session &Owner, ProbeSpec Spec) {
  if (Spec.Kind == ProbeKind::Trace && !Owner.instrumentation())
    Spec.Mistake =
        "a trace needs a PassBuilder with PassInstrumentationCallbacks";
  auto *Create = Spec.Kind == ProbeKind::Summary ? createSummaryProbe
                 : Spec.Kind == ProbeKind::Diff  ? createDiffProbe
                                                 : createTraceProbe;
  return Create(Owner, std::move(Spec));
}

void Probe::enter(const Module &M) {
  Entered = true;
  SawBody = false;
  SkippedOptNone = 0;
  Out = nullptr;
  From = KnownOrigin ? *KnownOrigin : originOf(M);
  // Passes that the user runs by hand are no stage of a build.
  if (!KnownOrigin)
    From.LTOStage = Stage::None;
  From.Label = Opts.Label;
  Filter = FunctionFilter(Opts.Functions);
  if (!Filter.empty())
    for (const Function &F : M)
      Filter.preferName(F.getName());
  // A file must not keep an earlier run's report; a host leaves no empty file.
  if (!KnownOrigin)
    destination();
}

Destination *Probe::destination() {
  if (Owner.failed())
    return nullptr;
  if (Out)
    return Out;
  Expected<Destination &> Found = Owner.destination(Opts, From);
  if (!Found) {
    Owner.fail(Found.takeError());
    return nullptr;
  }
  if (Opts.As == Format::JSON && From.Label.empty())
    From.Probe = ++Found->Unlabelled[static_cast<int>(Spec.Kind)];
  return Out = &*Found;
}

void Probe::write(StringRef Text) {
  if (Destination *To = Text.empty() ? nullptr : destination())
    // A host is one of many in a build, or runs many pipelines at once.
    if (Error E = KnownOrigin ? To->Stream->writeInTurn(Text)
                              : To->Stream->write(Text))
      Owner.fail(std::move(E));
}

void Probe::print(function_ref<void(raw_ostream &, const Style &)> Print) {
  Destination *To = Opts.As == Format::Text ? destination() : nullptr;
  Style Look = To ? To->Stream->style() : Style();
  write(printed([&](raw_ostream &OS) { Print(OS, Look); }));
}

std::string Probe::title() const {
  constexpr size_t LongestPipeline = 60;
  return joinParts({printable(From.Label), printable(From.Module),
                    From.LTOStage == Stage::None
                        ? ""
                        : nameOf(From.LTOStage).str() + " stage",
                    cutEnd(printable(Spec.Pipeline), LongestPipeline)},
                   ", ");
}

void Probe::handleOptNone(Function &F) {
  if (Opts.LiftOptNone)
    liftOptNone(F);
  else
    SkippedOptNone += F.hasOptNone() && Filter.matches(F.getName());
}

void Probe::begin(Module &M, Function *Only) {
  Owner.start(M);
  if (!Entered)
    enter(M);
  if (Spec.Kind != ProbeKind::Summary) {
    if (Only)
      handleOptNone(*Only);
    else
      for (Function &F : M)
        handleOptNone(F);
  }
  SawBody = SawBody || Only ||
            any_of(M, [](const Function &F) { return !F.empty(); });
  if (!Owner.failed())
    before(M, Only);
}

void Probe::end(Module &M, Function *Only) {
  if (!Owner.failed())
    after(M, Only);
  if (!Only)
    finish();
}

void Probe::finish() {
  if (!std::exchange(Entered, false) || Owner.failed())
    return;
  if (!SawBody) {
    // Builds hold empty files, and a ThinLTO link an empty module of its own.
    if (!KnownOrigin || (Opts.Output.empty() && From.LTOStage != Stage::Link))
      note("no function with a body in " + From.Module);
    return;
  }
  report();
  noteUnmatched(Filter, From.Label.empty()
                            ? From.Module
                            : From.Module + " at label " + From.Label);
  // Records in a folder are read later, by a view that has its own notes.
  if (KnownOrigin && !Opts.Output.empty())
    return;
  // There lift-optnone would not help.
  if (AtO0 && Spec.Kind != ProbeKind::Summary)
    note("-O0 runs next to no passes; use -O1 or above to see them at work");
  else
    noteOptNone(SkippedOptNone);
  if (From.LTOStage == Stage::ThinCompile)
    noteThinCompile(From.Module);
}

} // namespace irsummary

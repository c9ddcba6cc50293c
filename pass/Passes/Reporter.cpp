//===- Reporter.cpp - One summary, diff or trace of a pipeline ------------===//

#include "Passes/Reporter.h"
#include "Report/Notes.h"
#include "Report/RecordWriter.h"
#include "Report/Shorten.h"
#include "Support/Text.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

std::unique_ptr<Reporter> createReporter(Outputs &Files, ReporterSpec Spec) {
  auto *Create = Spec.Kind == ReportKind::Summary ? createSummaryReporter
                 : Spec.Kind == ReportKind::Diff  ? createDiffReporter
                                                  : createTraceReporter;
  return Create(Files, std::move(Spec));
}

FunctionFilter filterFor(const Module &M, ArrayRef<std::string> Patterns) {
  std::vector<StringRef> Symbols;
  if (!Patterns.empty())
    for (const Function &F : M)
      Symbols.push_back(F.getName());
  return FunctionFilter(Patterns, Symbols);
}

unsigned handleOptNone(Module &M, Function *Only, bool Lift,
                       const FunctionFilter &Filter) {
  auto IsSkipped = [&](Function &F) {
    if (F.hasOptNone() && Lift) {
      F.removeFnAttr(Attribute::OptimizeNone);
      F.removeFnAttr(Attribute::NoInline);
    }
    return F.hasOptNone() && !F.empty() && Filter.matches(F.getName());
  };
  return Only ? IsSkipped(*Only) : count_if(M, IsSkipped);
}

static RecordGroup groupOf(ReportKind Kind) {
  return Kind == ReportKind::Summary ? RecordGroup::Functions
         : Kind == ReportKind::Diff  ? RecordGroup::Changes
                                     : RecordGroup::Steps;
}

void Reporter::enter(const Module &M, Origin Where, RemarkTap &Tap) {
  assert(!Entered && "the last module was not finished");
  Entered = true;
  SawBody = false;
  SkippedOptNone = 0;
  Out = nullptr;
  From = std::move(Where);
  From.Label = Opts.Label;
  Filter = filterFor(M, Opts.Functions);
  Context = {Opts.Source ? &Tap.open(M) : nullptr, Spec.Root, Opts.KeepIR};
  Gaps = {};
  reset();
  // A named file must not keep an earlier run's report, even if there is
  // nothing to say. A build's folder should not fill up with empty files.
  if (Spec.AskedBy != Requester::Environment)
    destination();
  // The tool must hear of a module even if it has no function.
  if (Spec.AskedBy == Requester::Tool)
    openRecords();
}

void Reporter::begin(Module &M, Function *Only) {
  assert(Entered && "begin() comes after enter()");
  if (Spec.Kind != ReportKind::Summary)
    SkippedOptNone += handleOptNone(M, Only, Opts.LiftOptNone, Filter);
  SawBody = SawBody || Only ||
            any_of(M, [](const Function &F) { return !F.empty(); });
  if (!Files.failed())
    before(M, Only);
}

void Reporter::end(Module &M, Function *Only) {
  if (!Files.failed())
    after(M, Only);
}

void Reporter::finish() {
  if (!std::exchange(Entered, false) || Files.failed())
    return;
  if (SawBody)
    report();
  if (std::exchange(OpenedRecords, false))
    write(printed([&](raw_ostream &OS) {
      writeEndRecord(OS, From, groupOf(Spec.Kind));
    }));
  if (Spec.AskedBy != Requester::Tool)
    giveNotes();
}

void Reporter::giveNotes() const {
  // Files in a build's folder are read later, by a view that has its own notes.
  bool IsSaved = Spec.AskedBy == Requester::Environment && !Opts.Output.empty();
  if (!SawBody) {
    // A ThinLTO link always has an empty module of its own.
    if (!IsSaved && From.LTOStage != Stage::Link)
      printNote("no function with a body in " + From.Module);
    return;
  }
  for_each(
      unmatchedNotes(Filter, From.Label.empty()
                                 ? From.Module
                                 : From.Module + " at label " + From.Label),
      printNote);
  if (IsSaved)
    return;
  for_each(Gaps.notes(), printNote);
  if (Spec.AskedBy == Requester::Environment && From.Settings.Level == "O0" &&
      Spec.Kind != ReportKind::Summary)
    printNote(levelZeroNote());
  else if (SkippedOptNone)
    printNote(optNoneNote(SkippedOptNone));
  if (From.LTOStage == Stage::ThinCompile)
    printNote(thinCompileNote(From.Module));
}

Destination *Reporter::destination() {
  if (Files.failed())
    return nullptr;
  if (!Out) {
    Out = Files.open(Opts, From);
    if (Out && Opts.JSON && From.Label.empty())
      From.Ordinal = ++Out->Unlabelled[static_cast<int>(Spec.Kind)];
  }
  return Out;
}

void Reporter::write(StringRef Text) {
  if (Destination *To = Text.empty() ? nullptr : destination())
    if (Error E = Spec.AskedBy == Requester::Environment
                      ? To->Stream->writeInTurn(Text)
                      : To->Stream->write(Text))
      Files.fail(std::move(E));
}

void Reporter::write(ArrayRef<Table> Tables) {
  if (Destination *To = destination())
    write(printed(
        [&](raw_ostream &OS) { renderText(OS, Tables, To->Stream->style()); }));
}

void Reporter::openRecords() {
  // Opening the destination settles the ordinal that the record carries.
  if (!OpenedRecords && destination()) {
    OpenedRecords = true;
    write(printed([&](raw_ostream &OS) {
      writeModuleRecord(OS, From, groupOf(Spec.Kind));
    }));
  }
}

std::string Reporter::title() const {
  constexpr size_t LongestPipeline = 60;
  return joinParts({printable(From.Label), printable(From.Module),
                    From.LTOStage == Stage::None
                        ? ""
                        : nameOf(From.LTOStage).str() + " stage",
                    cutEnd(printable(Spec.Pipeline), LongestPipeline)},
                   ", ");
}

} // namespace irsummary

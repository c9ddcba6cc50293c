//===- Host.cpp - Reports on a host's whole pipeline ----------------------===//

#include "Passes/Host.h"
#include "Report/Notes.h"
#include "Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include <filesystem>

namespace fs = std::filesystem;

using namespace llvm;

namespace irsummary {

/// Parses "[summary|diff|trace;]... OPTIONS".
Error Host::parseRequest(StringRef Text) {
  const StringRef Modes[] = {"summary", "diff", "trace"};
  std::vector<ReportKind> Kinds;
  for (;; Text = Text.split(';').second) {
    size_t Mode = find(Modes, Text.split(';').first.trim()) - Modes;
    if (Mode == std::size(Modes))
      break;
    Kinds.push_back(static_cast<ReportKind>(Mode));
  }
  bool HasMode = !Kinds.empty();
  if (!HasMode)
    Kinds.push_back(ReportKind::Summary);

  PassOptions Opts;
  OptionTable Table;
  Opts.addOptions(Table, Kinds);
  Table.add("root", "DIR", "", Root);
  Table.addFlag("keep-ir", "", Opts.KeepIR);
  if (Error E = Table.parse(Text))
    return makeError(
        "IR_SUMMARY: " + toString(std::move(E)) +
        (HasMode ? "" : "; summary, diff or trace can come first"));
  if (Error E = Opts.check())
    return makeError("IR_SUMMARY: " + toString(std::move(E)));
  if (!Opts.Output.empty() && Opts.Output != "-" && !isFolderPath(Opts.Output))
    return makeError("IR_SUMMARY: output must be a folder, because many "
                     "compiles would share a file; write output=" +
                     Opts.Output + "/");
  if (Opts.KeepIR && !(Opts.JSON && isFolderPath(Opts.Output) &&
                       is_contained(Kinds, ReportKind::Summary)))
    return makeError(
        "IR_SUMMARY: keep-ir needs summary, format=json and an output folder");
  for (ReportKind Kind : Kinds)
    Reporters.push_back(
        createReporter(Owner.outputs(),
                       {Kind, Requester::Environment, Opts, "", false, Root}));
  return Error::success();
}

static ReporterSpec specOf(const JobRequest &Job, ReportKind Kind,
                           std::string Path) {
  ReporterSpec Spec{Kind, Requester::Tool};
  Spec.Opts.JSON = true;
  Spec.Opts.Output = std::move(Path);
  Spec.Opts.Functions = Job.Functions;
  Spec.Opts.Brief = !Job.Level.Structure;
  Spec.Opts.Rank.ByTime = Job.Times;
  Spec.Opts.ShowIR = Spec.Opts.KeepIR = Job.Level.Listing;
  Spec.Opts.Source = Job.Level.Source;
  Spec.Opts.AfterPass = Job.AfterPass;
  Spec.KeepRejected = true;
  Spec.Root = Job.Root;
  return Spec;
}

Error Host::parseJob(StringRef Text) {
  if (Error E = JobRequest::decode(Text).moveInto(Job))
    return E;
  Root = Job->Root;
  auto Add = [&](ReportKind Kind, const std::string &Path) {
    Reporters.push_back(
        createReporter(Owner.outputs(), specOf(*Job, Kind, Path)));
  };
  if (Job->Steps)
    Add(ReportKind::Trace, Job->stepsPath());
  if (Job->After)
    Add(ReportKind::Summary, Job->afterPath());
  if (!Job->HasExperiment)
    return Error::success();
  auto File = MemoryBuffer::getFile(Job->Folder + "/" + Experiment::File);
  Expected<Experiment> Plan =
      Experiment::decode(File ? (*File)->getBuffer() : "");
  if (Plan)
    Splice =
        std::make_shared<Splicer>(std::move(*Plan), Job->Folder,
                                  *Owner.instrumentation(), Owner.outputs());
  return Plan.takeError();
}

Host::Host(Session &Owner) : Owner(Owner) {
  const char *JobText = std::getenv(JobRequest::Variable);
  DeferredError = toString(JobText ? parseJob(JobText)
                                   : parseRequest(std::getenv("IR_SUMMARY")));
}

void Host::instrument() {
  for (const std::shared_ptr<Reporter> &R : Reporters)
    R->instrument(*Owner.instrumentation());
}

/// Whether CMake, Autoconf or Meson is only trying the compiler out.
static bool isConfigureTest(const Origin &From) {
  StringRef Source = From.Module;
  if (From.LTOStage == Stage::Link &&
      (sys::fs::exists("conftest.c") || sys::fs::exists("conftest.cpp")))
    return true;
  if (Source == "-" || Source == "/dev/null" ||
      fs::path(From.Module).stem() == "conftest")
    return true;
  SmallString<256> Folder;
  std::ignore = sys::fs::current_path(Folder);
  return isConfigureScratch(Folder) || isConfigureScratch(Source);
}

/// Gives \p From the name that the tool would know it by.
Origin Host::rename(Origin From) const {
  if (Crate) {
    From.Crate = Crate->Name;
    From.Module = Crate->Module;
    From.Variant = Crate->ID;
  } else if (!Root.empty() && (From.LTOStage != Stage::Link ||
                               fs::path(From.Module).is_absolute())) {
    // A link does not run in the folder that a relative name starts from.
    From.Module = pathFrom(Root, From.Module);
  }
  return From;
}

/// Empty if this pipeline gets no report.
std::optional<Origin> Host::originToReport(const Module &M) const {
  if (Job)
    return rename(Pipeline && !Job->UserPipeline ? originOf(M, *Pipeline)
                                                 : originOf(M, NoBuild()));
  if (Owner.hasNamedPasses())
    return std::nullopt;
  if (!Pipeline) {
    // In a whole build this is routine: --save-temps runs an empty pipeline.
    if (std::getenv("IR_SUMMARY") && Root.empty())
      printNote("no report on this pipeline for " + M.getSourceFileName() +
                ": IR_SUMMARY covers only default ones, such as -O2");
    return std::nullopt;
  }
  Origin From = originOf(M, *Pipeline);
  if ((!Root.empty() && isConfigureTest(From)) ||
      (Crate && Crate->OnlyFinal && From.LTOStage == Stage::ThinCompile))
    return std::nullopt;
  return rename(std::move(From));
}

/// Writes what a job wants to know of the module before any pass has run.
void Host::beginJob(Module &M, const Origin &From) {
  unsigned Skipped =
      handleOptNone(M, nullptr, Job->LiftOptNone, filterFor(M, Job->Functions));
  auto File = Output::file(Job->skippedPath());
  if (Error E = File ? (*File)->write(utostr(Skipped)) : File.takeError())
    Owner.outputs().fail(std::move(E));
  if (!Job->Before)
    return;
  std::unique_ptr<Reporter> R = createReporter(
      Owner.outputs(), specOf(*Job, ReportKind::Summary, Job->beforePath()));
  R->enter(M, From, Owner.remarks());
  R->begin(M, nullptr);
  R->end(M, nullptr);
  R->finish();
}

void Host::begin(Module &M) {
  std::optional<Origin> From = originToReport(M);
  Owner.start(M);
  if (!From)
    return;
  if (!DeferredError.empty())
    return Owner.outputs().fail(makeError(DeferredError));
  if (Job)
    beginJob(M, *From);
  for (const std::shared_ptr<Reporter> &R : Reporters) {
    R->enter(M, *From, Owner.remarks());
    R->begin(M, nullptr);
  }
  Owner.atEnd([Reporters = Reporters, Splice = Splice, &M] {
    if (Splice)
      Splice->finish();
    for (const std::shared_ptr<Reporter> &R : Reporters) {
      R->end(M, nullptr);
      R->finish();
    }
  });
}

} // namespace irsummary

//===- Host.cpp - A probe around a host's own pipeline --------------------===//

#include "Passes/Host.h"
#include "Analysis/Snapshot.h"
#include "Passes/Probe.h"
#include "Report/Notes.h"
#include "Support/Files.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"
#include <filesystem>

using namespace llvm;
namespace fs = std::filesystem;

namespace irsummary {

/// Parses "[summary|diff|trace;]... OPTIONS".
static Expected<std::vector<ProbeSpec>> parseRequest(StringRef Text) {
  const StringRef Modes[] = {"summary", "diff", "trace"};
  std::vector<ProbeSpec> Specs;
  unsigned Where = HostPlace;
  for (;; Text = Text.split(';').second) {
    size_t Mode = find(Modes, Text.split(';').first.trim()) - Modes;
    if (Mode == std::size(Modes))
      break;
    Specs.push_back({static_cast<ProbeKind>(Mode), {}, "", ""});
    Where |= SummaryPassPlace << Mode;
  }
  bool HasMode = !Specs.empty();
  if (!HasMode) {
    Specs.push_back({ProbeKind::Summary, {}, "", ""});
    Where |= SummaryPassPlace;
  }

  Expected<Options> Opts = Options::parse(Text, Where);
  if (!Opts)
    return makeError(
        toString(Opts.takeError()) +
        (HasMode ? "" : "; summary, diff or trace can come first"));
  if (!Opts->Output.empty() && Opts->Output != "-" &&
      !Output::isFolder(Opts->Output))
    return makeError("output must be a folder, because many compiles would "
                     "share a file; write output=" +
                     Opts->Output + "/");
  for (ProbeSpec &Spec : Specs)
    Spec.Opts = *Opts;
  return Specs;
}

Host::Host(Session &Owner) : Owner(Owner) {
  std::vector<ProbeSpec> Specs;
  if (Error E = parseRequest(std::getenv("IR_SUMMARY")).moveInto(Specs))
    Specs = {
        {ProbeKind::Summary, {}, "", "IR_SUMMARY: " + toString(std::move(E))}};
  Root = Specs.front().Opts.Root;
  for (ProbeSpec &Spec : Specs)
    Probes.push_back(Probe::create(Owner, std::move(Spec)));
}

void Host::prepare() {
  for (const std::shared_ptr<Probe> &P : Probes)
    P->prepare();
}

/// Whether CMake, Autoconf or Meson is only trying the compiler out.
static bool isConfigureProbe(const Origin &From) {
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

/// Symbolic links are followed only if \p Source seems to lie outside \p Root:
/// where a link within the project leads differs from machine to machine.
static std::string pathFrom(const fs::path &Root, const fs::path &Source) {
  std::error_code EC;
  fs::path Absolute = fs::absolute(Source, EC);
  fs::path Within = Absolute.lexically_normal().lexically_proximate(
      fs::weakly_canonical(Root, EC));
  return Within.is_relative() && *Within.begin() != ".."
             ? Within
             : fs::proximate(Absolute, Root, EC);
}

static Stage stageOf(const PipelineFacts &Facts, Stage Marked) {
  if (!Facts.Starts)
    return Stage::Link;
  if (!Facts.Vectorises)
    return Stage::ThinCompile;
  return Marked == Stage::None ? Stage::None : Stage::Compile;
}

void Host::begin(Module &M) {
  if (Owner.hasProbes())
    return;
  if (!Facts.IsDefault) {
    // In a whole build this is routine: --save-temps runs an empty pipeline.
    if (std::getenv("IR_SUMMARY") && Root.empty())
      note("no report on this pipeline for " + M.getSourceFileName() +
           ": IR_SUMMARY covers only default ones, such as -O2");
    return;
  }
  Origin From = originOf(M);
  From.LTOStage = stageOf(Facts, From.LTOStage);
  if (!Root.empty()) {
    if (isConfigureProbe(From))
      return;
    // A link does not run in the folder that a relative name starts from.
    if (From.LTOStage != Stage::Link || fs::path(From.Module).is_absolute())
      From.Module = pathFrom(Root, From.Module);
  }

  for (const std::shared_ptr<Probe> &P : Probes) {
    P->setOrigin(From, Facts.IsO0);
    Owner.add(P);
  }
  for (const std::shared_ptr<Probe> &P : Probes)
    P->begin(M, nullptr);
  Owner.atEnd([Probes = Probes, &M] {
    for (const std::shared_ptr<Probe> &P : Probes)
      P->end(M, nullptr);
  });
}

} // namespace irsummary

//===- RustcShim.cpp - The tool in the place of rustc ---------------------===//

#include "Toolchain/RustcShim.h"
#include "Model/JobRequest.h"
#include "Platform/Programs.h"
#include "Support/Files.h"
#include "Support/PluginStamp.h"
#include "Toolchain/Rust.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <fstream>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

bool isRunAsRustc(StringRef ProgramName) {
  return sys::path::filename(ProgramName) == "rustc" &&
         std::getenv(shim::RealRustc) && std::getenv(PluginsVariable);
}

/// Cargo passes a long command line in a file, a word on each line.
static Words withoutArgumentFiles(ArrayRef<std::string> Arguments) {
  Words Flags;
  for (const std::string &Word : Arguments) {
    std::ifstream File(startsWith(Word, "@") ? Word.substr(1) : "");
    if (!File)
      Flags.push_back(Word);
    for (std::string Line; std::getline(File, Line);)
      Flags.push_back(Line);
  }
  return Flags;
}

/// A file with this ending stands beside the link if the rustc is a stable one.
static constexpr const char *StableMark = ".stable";

/// A link to the plugin for this rustc. Asking rustc takes a while, so the link
/// is kept for the next run.
static Expected<std::string> linkPlugin(const std::string &Scratch,
                                        ArrayRef<std::string> Command) {
  std::string Toolchain = StringRef(std::getenv("RUSTUP_TOOLCHAIN")).str() +
                          (startsWith(Command[1], "+") ? Command[1] : "");
  std::string Link =
      Scratch + "/rustc-" + utohexstr(hash_value(Toolchain)) + ".so";
  if (sys::fs::exists(Link))
    return Link;
  Expected<RustcInfo> Rustc = inspectRustc(Command);
  if (!Rustc)
    return Rustc.takeError();
  if (Rustc->IsStable)
    std::ofstream(Link + StableMark) << "";
  std::ignore = sys::fs::create_link(Rustc->Plugin, Link);
  return Link;
}

/// Notes the kind of this run of rustc, and the runs whose crates it uses.
static void logRun(const std::string &Path, ArrayRef<std::string> Flags,
                   bool IsForBuilding) {
  std::ofstream Log(Path);
  Log << (IsForBuilding                          ? shim::ForBuilding
          : std::getenv("CARGO_PRIMARY_PACKAGE") ? shim::Asked
          : std::getenv("CARGO_PKG_NAME")        ? shim::Dependency
                                                 : shim::WithoutCargo)
      << '\n';
  for (StringRef Extern : valuesOf(Flags, "--extern"))
    Log << sys::path::stem(Extern.split('=').second)
               .substr(std::strlen("lib"))
               .str()
        << '\n';
}

/// Adds to \p Arguments what makes rustc record a crate, if they compile one
/// that is to be recorded. Returns the settings that go with that.
static Expected<Words> record(const std::string &Rustc, Words &Arguments) {
  Words Flags = withoutArgumentFiles(Arguments);
  auto Source = find_if(Flags, [](StringRef Word) {
    return isRustSource(Word) && !startsWith(Word, "-");
  });
  // Cargo gives each crate this option. Build scripts that try rustc out do
  // not.
  bool IsProbe =
      std::getenv("CARGO_PKG_NAME") && codegenOption(Flags, "metadata").empty();
  if (Source == Flags.end() || IsProbe)
    return Words();
  std::vector<StringRef> Names = valuesOf(Flags, "--crate-name");
  CrateUnit Unit{Names.empty() ? crateNameOf(*Source) : Names.back().str(),
                 utostr(getpid())};
  StringRef Extra = codegenOption(Flags, "extra-filename");
  std::string Scratch = std::getenv(PluginsVariable),
              Run = Unit.Name + (Extra.empty() ? "-" + Unit.ID : Extra.str());

  bool IsForBuilding =
      (startsWith(Unit.Name, "build_script_") &&
       !std::getenv("CARGO_BIN_NAME")) ||
      is_contained(valuesOf(Flags, "--crate-type"), "proc-macro");
  logRun(Scratch + "/" + shim::Runs + "/" + Run, Flags, IsForBuilding);
  if (IsForBuilding)
    return Words();

  Expected<std::string> Plugin =
      linkPlugin(Scratch, {Rustc, Arguments.front()});
  if (!Plugin)
    return Plugin.takeError();
  Arguments.push_back("-Zllvm-plugins=" + *Plugin);
  // RUSTC_BOOTSTRAP unlocks that option. It must not also unlock #![feature].
  if (sys::fs::exists(*Plugin + StableMark) && !std::getenv("RUSTC_BOOTSTRAP"))
    Arguments.emplace_back("-Zallow-features=");
  if (sys::fs::exists(Scratch + "/" + shim::WantsSource))
    append_range(Arguments, flagsForLocations(Flags));
  std::string Module = pathFrom(Scratch + "/root", *Source);
  // The path of a dependency holds its version, and differs between machines.
  Unit.Module =
      startsWith(Module, "../") || Module.find("/.cargo/") != std::string::npos
          ? Unit.Name
          : Module;
  // Under LTO, a library's first pipeline may be its only one.
  Unit.OnlyFinal = codegenOption(Flags, "linker-plugin-lto").empty() &&
                   !sys::fs::exists(Scratch + "/" + shim::WantsTrace);
  return Words{"RUSTC_BOOTSTRAP=1", Unit.setting(),
               "IR_SUMMARY=" + StringRef(std::getenv("IR_SUMMARY")).str() +
                   ";output=" + Scratch + "/out/" + Run + "/"};
}

int standInForRustc(Words Arguments) {
  std::string Rustc = std::getenv(shim::RealRustc);
  Words Settings;
  // The build goes on without records, and `record` says why at its end.
  if (Error E = record(Rustc, Arguments).moveInto(Settings))
    std::ofstream(std::getenv(PluginsVariable) +
                  ("/" + std::string(shim::Failure)))
        << toString(std::move(E));
  std::string Reason = toString(replaceProcess(Rustc, Arguments, Settings));
  errs() << "ir-summary: error: " << Reason << '\n';
  return 127;
}

} // namespace irsummary

//===- RecordedCrates.cpp - The Rust in a recorded build ------------------===//

#include "Toolchain/RecordedCrates.h"
#include "Platform/Programs.h"
#include "Support/Files.h"
#include "Toolchain/Plugins.h"
#include "Toolchain/Rust.h"
#include "Toolchain/RustcShim.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

using namespace llvm;

namespace irsummary {

namespace fs = std::filesystem;

/// Whether \p Command is Cargo's own, and nothing has been built yet for its
/// profile.
static bool startsFromNothing(ArrayRef<std::string> Command) {
  if (sys::path::filename(Command.front()) != "cargo" ||
      !valuesOf(Command, "--config").empty())
    return false;
  Launch How{{Command.front(), "metadata", "--no-deps", "--offline",
              "--format-version=1"}};
  if (Command.size() > 1 && startsWith(Command[1], "+"))
    How.Words.insert(How.Words.begin() + 1, Command[1]);
  for (StringRef Manifest : valuesOf(Command, "--manifest-path"))
    How.Words.push_back("--manifest-path=" + Manifest.str());
  auto Text = expectedToOptional(outputOf(How));
  auto Metadata = expectedToOptional(json::parse(Text ? *Text : ""));
  if (!Metadata || !Metadata->getAsObject())
    return false;

  std::vector<StringRef> Folders = valuesOf(Command, "--target-dir"),
                         Profiles = valuesOf(Command, "--profile");
  for (StringRef Key : {"target_directory", "build_directory"})
    if (auto Folder = Metadata->getAsObject()->getString(Key))
      Folders.push_back(*Folder);
  // There are many ways to choose a profile, so only the plain ones narrow it
  // down.
  bool IsRelease =
      is_contained(Command, "--release") || is_contained(Profiles, "release");
  return none_of(Folders, [&](StringRef Folder) {
    std::error_code EC;
    // A folder holds one for each profile, or for each target and then profile.
    return any_of(fs::directory_iterator(Folder.str(), EC),
                  [&](const fs::directory_entry &Entry) {
                    return Entry.is_directory(EC) &&
                           !(IsRelease && Entry.path().filename() == "debug");
                  });
  });
}

Error prepareForRust(const ScratchFolder &Scratch, const RecordedBuild &Build,
                     std::vector<std::string> &Settings) {
  std::string Rustc = "rustc";
  for (const char *Variable : {"CARGO_BUILD_RUSTC", "RUSTC", shim::RealRustc})
    if (const char *Value = std::getenv(Variable))
      Rustc = Value;
  ErrorOr<std::string> Real = sys::findProgramByName(Rustc);
  if (!Real)
    return Error::success();

  std::error_code EC;
  for (const char *Folder : {"rust", shim::Runs})
    fs::create_directory(Scratch / Folder, EC);
  fs::create_symlink(ownFolder() + "/ir-summary", Scratch / "rust/rustc", EC);
  if (EC)
    return cannotWrite(Scratch.path(), EC);
  for (auto [IsWanted, Name] : {std::pair(Build.Source, shim::WantsSource),
                                {Build.Trace, shim::WantsTrace}})
    if (Error E = IsWanted ? Scratch.write(Name, "") : Error::success())
      return E;
  append_range(Settings,
               Words{shim::RealRustc + ("=" + fs::absolute(*Real, EC).string()),
                     "RUSTC=" + Scratch / "rust/rustc",
                     "PATH=" + Scratch / "rust:" +
                         StringRef(std::getenv("PATH")).str()});
  // Cargo then compiles everything, leaves its own cache alone, and still puts
  // the programs where they belong.
  if (startsFromNothing(Build.Command))
    return Error::success();
  fs::create_directory(Scratch / "cargo", EC);
  Settings.push_back("CARGO_BUILD_BUILD_DIR=" + Scratch / "cargo");
  return Error::success();
}

namespace {
struct RustcRun {
  std::string Kind;
  Words Uses;
};
} // namespace

/// The runs that built code for the user, and not for the build.
static std::set<std::string>
findShipped(const std::map<std::string, RustcRun> &Runs) {
  std::set<std::string> Used, Shipped, Crates;
  for (const RustcRun &Run : make_second_range(Runs))
    Used.insert(Run.Uses.begin(), Run.Uses.end());
  auto CrateOf = [](StringRef Name) { return Name.rsplit('-').first.str(); };
  auto Ship = [&](const std::string &Root) {
    for (Words Waiting = {Root}; !Waiting.empty();) {
      auto It = Runs.find(Waiting.back());
      Waiting.pop_back();
      if (It == Runs.end() || It->second.Kind == shim::ForBuilding ||
          !Shipped.insert(It->first).second)
        continue;
      Crates.insert(CrateOf(It->first));
      append_range(Waiting, It->second.Uses);
    }
  };
  for (const std::string &Name : make_first_range(Runs))
    if (!Used.count(Name))
      Ship(Name);
  // Without optimisation, one build of a member can serve the user and a macro.
  for (const auto &[Name, Run] : Runs)
    if (Run.Kind == shim::Asked && !Crates.count(CrateOf(Name)))
      Ship(Name);
  return Shipped;
}

std::string finishRust(const ScratchFolder &Scratch,
                       const RecordedBuild &Build) {
  std::map<std::string, RustcRun> Runs;
  std::error_code EC;
  for (const fs::directory_entry &Entry :
       fs::directory_iterator(Scratch / shim::Runs, EC)) {
    std::ifstream File(Entry.path());
    RustcRun &Run = Runs[Entry.path().filename()];
    std::getline(File, Run.Kind);
    for (std::string Line; std::getline(File, Line);)
      Run.Uses.push_back(Line);
  }
  std::set<std::string> Shipped = findShipped(Runs);
  std::string Failure;
  std::getline(std::ifstream(Scratch / shim::Failure), Failure);
  bool SawCargo = sys::path::filename(Build.Command.front()) == "cargo" ||
                  any_of(make_second_range(Runs), [](auto &Run) {
                    return Run.Kind != shim::WithoutCargo;
                  });
  if (Failure.empty() && SawCargo && fs::is_empty(Scratch / "cargo", EC))
    Failure = "Cargo did not use the build folder that it was given, which "
              "takes 1.91 or later, so it may have "
              "found crates fresh; run 'cargo clean', and then record 'cargo "
              "build' itself";
  for (const auto &[Name, Run] : Runs) {
    if (!Shipped.count(Name))
      for (const fs::directory_entry &Entry :
           fs::directory_iterator(Build.Folder + "/" + Name, EC))
        if (StringRef(Entry.path().native()).contains(".jsonl"))
          fs::remove(Entry.path(), EC);
    // This removes only an empty folder.
    fs::remove(Build.Folder + "/" + Name, EC);
  }
  return Failure;
}

} // namespace irsummary

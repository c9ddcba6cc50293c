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

static constexpr const char *OwnBuildFolder = "ir-summary-build";

static bool isCargo(ArrayRef<std::string> Command) {
  return sys::path::filename(Command.front()) == "cargo";
}

/// Where Cargo's own \p Command may have built before, the target folder first.
static Words buildFoldersOf(ArrayRef<std::string> Command) {
  Launch How{{Command.front(), "metadata", "--no-deps", "--offline",
              "--format-version=1"}};
  if (Command.size() > 1 && startsWith(Command[1], "+"))
    How.Words.insert(How.Words.begin() + 1, Command[1]);
  for (StringRef Manifest : valuesOf(Command, "--manifest-path"))
    How.Words.push_back("--manifest-path=" + Manifest.str());
  auto Text = expectedToOptional(outputOf(How));
  auto Metadata = expectedToOptional(json::parse(Text ? *Text : ""));
  if (!Metadata || !Metadata->getAsObject())
    return {};

  std::vector<StringRef> Folders = valuesOf(Command, "--target-dir");
  for (StringRef Key : {"target_directory", "build_directory"})
    if (auto Folder = Metadata->getAsObject()->getString(Key))
      Folders.push_back(*Folder);
  return {Folders.begin(), Folders.end()};
}

/// Whether it is certain that Cargo's own \p Command will find no crate fresh.
static bool startsFromNothing(ArrayRef<std::string> Command,
                              ArrayRef<std::string> Folders) {
  // An alias or an extension could build anywhere.
  ArrayRef<std::string> Rest = Command.drop_front().drop_while(
      [](StringRef Word) { return Word.find_first_of("+-") == 0; });
  if (Folders.empty() || Rest.empty() ||
      !valuesOf(Command, "--config").empty() ||
      !is_contained(Words{"build", "run", "test", "bench", "rustc"},
                    Rest.front()))
    return false;
  // There are many ways to choose a profile, so only the plain ones narrow it
  // down.
  bool IsRelease = is_contained(Command, "--release") ||
                   is_contained(Command, "-r") ||
                   is_contained(valuesOf(Command, "--profile"), "release");
  const Words Harmless = {"doc", OwnBuildFolder, IsRelease ? "debug" : ""};
  return none_of(Folders, [&](const std::string &Folder) {
    std::error_code EC;
    // A folder holds one for each profile, or for each target and then profile.
    return any_of(fs::directory_iterator(Folder, EC),
                  [&](const fs::directory_entry &Entry) {
                    return Entry.is_directory(EC) &&
                           !is_contained(Harmless, Entry.path().filename());
                  });
  });
}

/// Makes Cargo compile every crate. In an empty build folder it does, leaves
/// its own cache alone, and still puts the programs where they belong. The
/// folder has a fixed path and is kept, because programs can refer to generated
/// files.
static void defeatFreshness(const ScratchFolder &Scratch,
                            ArrayRef<std::string> Command, Words &Settings) {
  Command = Command.take_until([](StringRef Word) { return Word == "--"; });
  Words Folders = isCargo(Command) ? buildFoldersOf(Command) : Words();
  if (startsFromNothing(Command, Folders))
    return;
  std::error_code EC;
  fs::path Own =
      fs::absolute(Folders.empty() ? "target" : Folders.front(), EC) /
      OwnBuildFolder;
  fs::remove_all(Own, EC);
  fs::create_symlink(Own, Scratch / "cargo", EC);
  Settings.push_back("CARGO_BUILD_BUILD_DIR=" + Own.string());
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
  Settings.push_back(shim::RealRustc +
                     ("=" + fs::absolute(*Real, EC).string()));
  // A build script can ask to be run again if RUSTC or PATH changes, so they
  // change only where they must.
  Settings.push_back((std::getenv("RUSTC") ? "RUSTC=" : "CARGO_BUILD_RUSTC=") +
                     Scratch / "rust/rustc");
  if (!isCargo(Build.Command))
    Settings.push_back(
        "PATH=" + Scratch / "rust:" + StringRef(std::getenv("PATH")).str());
  defeatFreshness(Scratch, Build.Command, Settings);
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
  bool SawCargo =
      isCargo(Build.Command) || any_of(make_second_range(Runs), [](auto &Run) {
        return Run.Kind != shim::WithoutCargo;
      });
  if (Failure.empty() && SawCargo && fs::is_symlink(Scratch / "cargo", EC) &&
      !fs::exists(Scratch / "cargo", EC))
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

//===- Record.cpp - ir-summary record -------------------------------------===//

#include "Commands/Command.h"
#include "Input/Folders.h"
#include "Input/RecordReader.h"
#include "Input/RecordStream.h"
#include "Platform/ResultFile.h"
#include "Platform/Scratch.h"
#include "Support/Files.h"
#include "Support/Text.h"
#include "Toolchain/RecordedBuild.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <fcntl.h>
#include <fstream>
#include <set>
#include <sys/file.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace irsummary {

namespace {

class RecordCommand final : public Command {
  void addOptions(OptionTable &Table) override {
    Table.add("output", "DIR", "keep the records in DIR (also -o)",
              Build.Folder);
    Table.addFlag("trace", "record what each pass did, too", Build.Trace);
    Table.addFlag("source", "record source lines and the optimiser's reasons",
                  Build.Source);
    Table.addFlag("keep-ir", "keep each module's bitcode, for --ir",
                  Build.KeepIR);
  }
  Error run() override;
  Error reportOutcome(const BuildOutcome &Outcome);
  std::string whyNoLink(const BuildOutcome &Outcome) const;

  Toolchain Tools = Toolchain::own();
  RecordedBuild Build;
};

} // namespace

/// Not a ".jsonl", so that scripts which read those meet only modules.
static constexpr StringLiteral StatusFile = "recorded-build.json";

/// The modules whose records are in \p Folder.
static std::vector<Origin> recordsIn(StringRef Folder) {
  std::vector<Origin> Found;
  for (const InputFile &File : filesAt(Folder, consumeError)) {
    std::string Line;
    if (!endsWith(File.Path, ".jsonl") ||
        !std::getline(std::ifstream(File.Path), Line) ||
        !looksLikeRecords(Line))
      continue;
    Contents First =
        readRecords(File.Path, Line, /*RestFD=*/-1, {}, /*Threads=*/1);
    Origin &From = Found.emplace_back();
    First.forEachOrigin([&](const Origin &Named) { From = Named; });
  }
  return Found;
}

/// Written before the build as well as after it, so that a kill leaves a mark.
static Error writeStatus(const std::string &Folder,
                         BuildRecord::StatusType Status) {
  SmallString<256> Root;
  std::ignore = fs::current_path(Root);
  return ResultFile{Folder + "/" + StatusFile.str(), "", "", {}}.write(
      [&](raw_ostream &OS, const Style &) {
        writeBuildRecord(OS, {Status, Root.str().str()});
      });
}

/// Takes \p Folder for this build alone, until the tool exits.
static Error claim(const std::string &Folder) {
  std::error_code EC = fs::create_directories(
      Folder + "/.", /*IgnoreExisting=*/true, fs::all_all);
  if (!EC)
    EC = fs::access(Folder + "/.", fs::AccessMode::Write);
  if (EC)
    return cannotWrite(Folder, EC);
  if (flock(open(Folder.c_str(), O_RDONLY | O_CLOEXEC), LOCK_EX | LOCK_NB) &&
      errno == EWOULDBLOCK)
    return makeError("another 'ir-summary record' is writing to " + Folder);
  if (!recordsIn(Folder).empty())
    return makeError(Folder + " already holds the records of a build; remove "
                              "them or choose another folder");
  return writeStatus(Folder, BuildRecord::Running);
}

std::string RecordCommand::whyNoLink(const BuildOutcome &Outcome) const {
  std::string LLD = "lld " + std::to_string(Tools.Major);
  if (!Tools.linkerLoadsPlugins())
    return LLD + " loads no plugin; that takes LLVM 15 or later";
  if (Tools.Linker.empty())
    return "recording that takes " + LLD + ", which is not installed";
  if (Outcome.LinkedWithoutPlugin)
    return "lld loads a plugin only when it links ELF files";
  if (Outcome.LinkedWithPlugin)
    return "lld ran, but optimised none of these objects: they were not in the "
           "link, or it was at -O0";
  return "no link went through " + LLD +
         ": the build linked nothing, or with another linker. record sees ELF "
         "links that use plain -fuse-ld=lld, without a path or --ld-path";
}

Error RecordCommand::reportOutcome(const BuildOutcome &Outcome) {
  const std::string &Folder = Build.Folder;
  std::vector<Origin> Found = recordsIn(Folder);
  std::string Clang = "clang " + std::to_string(Tools.Major);
  if (Status) {
    Log.note("the build failed" +
             (Found.empty() ? " with nothing recorded"
                            : ", so " + Folder + " holds only part of it: " +
                                  plural(Found.size(), "module")));
    return Error::success();
  }
  if (!Outcome.RustFailure.empty())
    return makeError("the build finished, but its Rust is not recorded: " +
                     Outcome.RustFailure);
  if (Found.empty() && sys::path::filename(Build.Command.front()) == "cargo")
    return makeError("nothing was recorded, because Cargo generated no code; "
                     "record 'cargo build'");
  if (Found.empty())
    return makeError(
        "nothing was recorded. Likely causes: the build was up to "
        "date (clean it first); it uses gcc (set CC and CXX to " +
        Clang +
        ", or give its compile_commands.json to the other commands); or a "
        "compiler cache or a sandbox kept record's "
        "environment from clang");
  std::set<std::string> Crates;
  erase_if(Found, [&](const Origin &From) {
    if (!From.Crate.empty())
      Crates.insert(From.Module);
    return !From.Crate.empty();
  });
  if (!Crates.empty())
    Log.note("recorded " + plural(Crates.size(), "crate") + " in " + Folder);
  if (Found.empty())
    return Error::success();
  size_t Linked =
      count_if(Found, [](auto &From) { return From.LTOStage == Stage::Link; });
  Log.note(
      "recorded " + plural(Found.size() - Linked, "compiled module") +
      (Linked ? " and " + plural(Linked, "module") + " of the LTO link" : "") +
      " in " + Folder);
  if (!Linked &&
      any_of(Found, [](auto &From) { return From.LTOStage != Stage::None; }))
    Log.note(
        "saw the compile stage only of an LTO build, whose link does the real "
        "optimising; " +
        whyNoLink(Outcome));
  return Error::success();
}

Error RecordCommand::run() {
  if (Build.Folder.empty() || Build.Folder == "-" || Trailing.empty())
    return makeError(
        "expected: ir-summary record --output=DIR -- BUILD COMMAND");
  if (Error E = claim(Build.Folder))
    return E;
  Build.Command = Trailing;
  Expected<BuildOutcome> Outcome = runRecordedBuild(Tools, Build);
  if (!Outcome)
    return Outcome.takeError();
  Status = Outcome->Status;
  if (Error E = writeStatus(Build.Folder, Status || heldSignal() ||
                                                  !Outcome->RustFailure.empty()
                                              ? BuildRecord::Failed
                                              : BuildRecord::Finished))
    return E;
  return reportOutcome(*Outcome);
}

const CommandInfo RecordInfo = {
    "record",
    "Run a clang or Cargo build and keep a summary of every function",
    "record --output=DIR [OPTION...] -- BUILD COMMAND",
    "record --output=records -- make -j4 CC=clang\n"
    "record --output=records -- cargo build --release",
    create<RecordCommand>,
    /*TakesCommand=*/true};

} // namespace irsummary

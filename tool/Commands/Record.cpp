//===- Record.cpp - ir-summary record -------------------------------------===//
//
// CCC_OVERRIDE_OPTIONS edits the command line of every clang in the build, and
// IR_SUMMARY tells the plugin what to write. clang does not pass a plugin on to
// the linker, and only lld takes one, so clang is shown an ld.lld of our own.
//
//===----------------------------------------------------------------------===//

#include "Commands/Commands.h"
#include "Input/Folders.h"
#include "Report/Notes.h"
#include "Report/RecordReader.h"
#include "Support/Files.h"
#include "Support/Text.h"
#include "System/Compat.h"
#include "System/Programs.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace irsummary {

/// The first record of each file of records in \p Folder.
static std::vector<Origin> recordsIn(StringRef Folder) {
  std::vector<Origin> Found;
  for (const InputFile &File : filesAt(Folder, consumeError)) {
    std::string Line;
    if (!endsWith(File.Path, ".jsonl") ||
        !std::getline(std::ifstream(File.Path), Line) ||
        !looksLikeRecords(Line))
      continue;
    Expected<ParsedRecord> First = parseRecord(Line, Detail::Counts);
    Found.push_back(First ? First->From : Origin());
    consumeError(First.takeError());
  }
  return Found;
}

/// Takes \p Folder for this build alone, until the tool exits.
static Error claim(const std::string &Folder) {
  std::error_code EC = fs::create_directories(Folder + "/.");
  if (EC || (EC = fs::access(Folder + "/.", fs::AccessMode::Write)))
    return cannotWrite(Folder, EC);
  if (flock(open(Folder.c_str(), O_RDONLY | O_CLOEXEC), LOCK_EX | LOCK_NB) &&
      errno == EWOULDBLOCK)
    return makeError("another 'ir-summary record' is writing to " + Folder);
  if (!recordsIn(Folder).empty())
    return makeError(Folder + " already holds the records of a build; remove "
                              "them or choose another folder");
  return Error::success();
}

/// Neither variable can escape a space or a semicolon, so both name only links
/// in \p Links, a folder whose path has none.
static Error prepareEnvironment(const std::string &Links, const Options &Opts) {
  Expected<std::string> Plugin = findPlugin();
  if (!Plugin)
    return Plugin.takeError();
  auto Link = [&](StringRef Name, StringRef Target) -> Error {
    SmallString<256> Absolute(Target);
    std::error_code EC = fs::make_absolute(Absolute);
    if (EC || (EC = fs::create_link(Absolute, Links + "/" + Name)))
      return cannotWrite(Links, EC);
    return Error::success();
  };
  for (auto [Name, Target] :
       {std::pair<StringRef, StringRef>{"plugin.so", *Plugin},
        {"out", Opts.Output},
        {"root", "."}})
    if (Error E = Link(Name, Target))
      return E;

  // Without an lld that can load us, the build links as it always does.
  auto LLD = expectedToOptional(findLLVMProgram("ld.lld"));
  if (LLDLoadsPlugins && LLD) {
    // lld goes by the name that it is called by. A warm cache runs no pass.
    std::string Script = Links + "/ld.lld";
    std::ignore = fs::create_directory(Links + "/real");
    if (Error E = joinErrors(
            Link("real/ld.lld", *LLD),
            Link("ld.lld-" + std::to_string(LLVM_VERSION_MAJOR), Script)))
      return E;
    std::ofstream(Script)
        << "#!/bin/sh\nexec " << Links
        << "/real/ld.lld \"$@\" --thinlto-cache-dir= --load-pass-plugin="
        << Links << "/plugin.so\n";
    std::ignore = fs::setPermissions(Script, fs::owner_all);
  }

  // "#" keeps clang quiet, and each "^" puts an argument first.
  std::string Edits =
      "# ^--end-no-unused-arguments ^-B" + Links + " ^-fpass-plugin=" + Links +
      "/plugin.so ^--start-no-unused-arguments " +
      StringRef(std::getenv("CCC_OVERRIDE_OPTIONS")).ltrim('#').str();
  std::string Request = std::string(Opts.Trace ? "summary;trace" : "summary") +
                        ";format=json;output=" + Links + "/out/;root=" + Links +
                        "/root";
  setenv("CCC_OVERRIDE_OPTIONS", Edits.c_str(), 1);
  setenv("IR_SUMMARY", Request.c_str(), 1);
  // A cache hit runs no compiler, and would leave a gap in the records.
  setenv("CCACHE_DISABLE", "1", 1);
  return Error::success();
}

/// Runs \p Words and returns the status that a shell would. Signals that would
/// end us are left to the build, so that we can tidy up after it.
static Expected<int> runBuild(std::vector<std::string> Words) {
  std::vector<char *> Argv;
  for (std::string &Word : Words)
    Argv.push_back(Word.data());
  Argv.push_back(nullptr);
  static volatile pid_t Build;
  pid_t Child = 0;
  if (int Failure =
          posix_spawnp(&Child, Argv[0], nullptr, nullptr, Argv.data(), environ))
    return makeError("cannot run '" + Words.front() +
                     "': " + std::strerror(Failure));
  Build = Child;
  for (int Signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP})
    std::signal(Signal, [](int Received) { kill(Build, Received); });
  int Status = 0;
  while (waitpid(Child, &Status, 0) < 0 && errno == EINTR)
    ;
  for (int Signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP})
    std::signal(Signal, SIG_IGN);
  return WIFSIGNALED(Status) ? 128 + WTERMSIG(Status) : WEXITSTATUS(Status);
}

static Error reportOutcome(const std::string &Folder, int Status) {
  std::vector<Origin> Found = recordsIn(Folder);
  if (Status) {
    note("the build failed; " + Folder + " holds the records of " +
         plural(Found.size(), "module"));
    return Error::success();
  }
  if (Found.empty())
    return makeError(
        "nothing was recorded. Likely causes: the build was up to date (clean "
        "it first); it "
        "uses gcc (set CC and CXX to clang " +
        Twine(LLVM_VERSION_MAJOR) +
        "); or a compiler cache such as sccache answered in clang's place");
  size_t Linked =
      count_if(Found, [](auto &From) { return From.LTOStage == Stage::Link; });
  note("recorded " + plural(Found.size() - Linked, "compiled module") +
       (Linked ? " and " + plural(Linked, "module") + " of the LTO link" : "") +
       " in " + Folder);
  if (!Linked &&
      any_of(Found, [](auto &From) { return From.LTOStage != Stage::None; }))
    note("saw the compile stage only of an LTO build, whose link does the real "
         "optimising; to record that, link with -fuse-ld=lld (15 or later)");
  return Error::success();
}

static Error runRecord(Invocation &Call) {
  const std::string &Folder = Call.Opts.Output;
  if (Folder.empty() || Folder == "-" || Call.Trailing.empty() ||
      !Call.Inputs.empty())
    return makeError(
        "expected: ir-summary record --output=DIR -- BUILD COMMAND");
  if (Error E = claim(Folder))
    return E;

  SmallString<128> Links;
  sys::path::system_temp_directory(/*ErasedOnReboot=*/true, Links);
  if (!all_of(
          Links,
          [](char C) { return isAlnum(C) || StringRef("/._-").contains(C); }) ||
      !startsWith(Links, "/"))
    Links = "/tmp";
  Links += "/ir-summary-XXXXXX";
  if (!mkdtemp(const_cast<char *>(Links.c_str())))
    return cannotWrite(Links, {errno, std::generic_category()});
  Error E = prepareEnvironment(Links.str().str(), Call.Opts);
  if (!E)
    E = runBuild(Call.Trailing).moveInto(Call.Status);
  std::error_code Ignored;
  std::filesystem::remove_all(Links.c_str(), Ignored);
  return E ? std::move(E) : reportOutcome(Folder, Call.Status);
}

const Command RecordCommand = {
    "record",
    RecordPlace,
    "Run a clang build and keep a summary of every function",
    "record --output=DIR [--trace] -- BUILD COMMAND",
    "record --output=records -- make -j4 CC=clang",
    runRecord};

} // namespace irsummary

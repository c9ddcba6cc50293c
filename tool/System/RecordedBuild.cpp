//===- RecordedBuild.cpp - A build with the plugin in it ------------------===//

#include "System/RecordedBuild.h"
#include "Support/Files.h"
#include "System/Compat.h"
#include "System/Programs.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace irsummary {

/// Makes a temporary folder whose path needs no quoting anywhere.
static Expected<std::string> createLinkFolder() {
  SmallString<128> Parent;
  sys::path::system_temp_directory(/*ErasedOnReboot=*/true, Parent);
  auto IsPlain = [](char C) {
    return isAlnum(C) || StringRef("/._-").contains(C);
  };
  if (!all_of(Parent, IsPlain) || !startsWith(Parent, "/"))
    Parent = "/tmp";
  std::string Path = (Parent + "/ir-summary-XXXXXX").str();
  if (!mkdtemp(Path.data()))
    return cannotWrite(Parent, {errno, std::generic_category()});
  return Path;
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
    if (!EC)
      EC = fs::create_link(Absolute, Links + "/" + Name);
    return EC ? cannotWrite(Links, EC) : Error::success();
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
    if (!(std::ofstream(Script)
          << "#!/bin/sh\nexec " << Links
          << "/real/ld.lld \"$@\" --thinlto-cache-dir= --load-pass-plugin="
          << Links << "/plugin.so\n"
          << std::flush))
      return cannotWrite(Script, {errno, std::generic_category()});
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

static std::atomic<pid_t> RunningBuild;
static std::atomic<int> EarlySignal;

/// Keeps the tool alive to tidy up, and lets the build decide when to end.
static void leaveSignalsToBuild() {
  struct sigaction Action = {};
  Action.sa_flags = SA_SIGINFO | SA_RESTART;
  Action.sa_sigaction = [](int Signal, siginfo_t *Info, void *) {
    // A key on the terminal has reached the build already, and some builds
    // take a second signal as an order not to tidy up.
    if (!RunningBuild)
      EarlySignal = Signal;
    else if (Info->si_code == SI_USER || Signal == SIGHUP)
      kill(RunningBuild, Signal);
  };
  for (int Signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP})
    sigaction(Signal, &Action, nullptr);
}

static Expected<int> runAndWait(ArrayRef<std::string> Words) {
  std::vector<char *> Argv = toArgv(Words);
  pid_t Child = 0;
  if (int Failure =
          posix_spawnp(&Child, Argv[0], nullptr, nullptr, Argv.data(), environ))
    return makeError("cannot run '" + Words.front() +
                     "': " + std::strerror(Failure));
  RunningBuild = Child;
  if (EarlySignal)
    kill(Child, EarlySignal);
  int Status = 0;
  while (waitpid(Child, &Status, 0) < 0 && errno == EINTR)
    ;
  RunningBuild = 0;
  return WIFSIGNALED(Status) ? 128 + WTERMSIG(Status) : WEXITSTATUS(Status);
}

Expected<int> runRecordedBuild(ArrayRef<std::string> Words,
                               const Options &Opts) {
  leaveSignalsToBuild();
  Expected<std::string> Links = createLinkFolder();
  if (!Links)
    return Links.takeError();
  Error E = prepareEnvironment(*Links, Opts);
  Expected<int> Status = E ? std::move(E) : runAndWait(Words);
  std::error_code Ignored;
  std::filesystem::remove_all(*Links, Ignored);
  return Status;
}

} // namespace irsummary

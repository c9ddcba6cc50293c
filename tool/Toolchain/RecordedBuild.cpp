//===- RecordedBuild.cpp - A build with the plugin in it ------------------===//

#include "Toolchain/RecordedBuild.h"
#include "Platform/Programs.h"
#include "Platform/Scratch.h"
#include "Support/Files.h"
#include "Support/PluginStamp.h"
#include "Toolchain/Plugins.h"
#include "Toolchain/RecordedCrates.h"
#include "llvm/Support/FileSystem.h"

namespace fs = llvm::sys::fs;

using namespace llvm;

namespace irsummary {

/// CCC_OVERRIDE_OPTIONS and IR_SUMMARY cannot quote a path, so they name
/// symbolic links in the scratch folder.
static Error createLink(const ScratchFolder &Scratch, StringRef Name,
                        StringRef Target) {
  SmallString<256> Absolute(Target);
  std::error_code EC = fs::make_absolute(Absolute);
  if (!EC)
    EC = fs::create_link(Absolute, Scratch / Name);
  return EC ? cannotWrite(Scratch.path(), EC) : Error::success();
}

/// Only lld's ELF driver takes a plugin, and its arguments pick the driver. So
/// the script first tries them with --version, which links nothing. It also
/// turns off the ThinLTO cache, because a hit runs no pass. Each clang keeps
/// the lld that lies beside it.
static constexpr StringLiteral LinkerScript = R"(#!/bin/sh
here=${0%/bin/*}
caller=$(readlink /proc/$PPID/exe)
lld=${caller%/*}/ld.lld
[ -x "$lld" ] || lld=$here/ld.lld
ours="--thinlto-cache-dir= --load-pass-plugin=$here/plugin.so"
if "$lld" "$@" $ours --version >/dev/null 2>&1; then
  : >"$here/linked-with-plugin"
  exec "$lld" "$@" $ours
fi
: >"$here/linked-without-plugin"
exec "$lld" "$@"
)";

static Error createLinker(const ScratchFolder &Scratch,
                          const Toolchain &Tools) {
  std::ignore = fs::create_directory(Scratch / "bin");
  if (Error E = Scratch.write("bin/ld.lld", LinkerScript))
    return E;
  std::ignore = fs::setPermissions(Scratch / "bin/ld.lld", fs::owner_all);
  // lld picks its driver by the name that it is called by.
  return joinErrors(createLink(Scratch, "ld.lld", Tools.Linker),
                    createLink(Scratch,
                               "bin/ld.lld-" + std::to_string(Tools.Major),
                               Scratch / "bin/ld.lld"));
}

static std::vector<std::string> settingsFor(const ScratchFolder &Scratch,
                                            const Toolchain &Tools,
                                            const RecordedBuild &Build) {
  std::string PassNames;
  if (StringRef Option = Tools.optionForPassNames();
      !Option.empty() && Build.Trace)
    PassNames = " ^" + Option.str() + " ^-Xclang ^-mllvm ^-Xclang";
  return {
      // "#" keeps clang quiet, and each "^" puts an argument first. clang-cl
      // takes neither a bare -fpass-plugin nor -B, of which it only warns.
      "CCC_OVERRIDE_OPTIONS=# ^--end-no-unused-arguments ^-fpass-plugin=" +
          Scratch / "plugin.so" + " ^-Xclang" + PassNames +
          (Build.Source ? " ^" + LocationsFlag.str() : "") + " ^-B" +
          Scratch / "bin" +
          " ^-Wno-unknown-argument ^--start-no-unused-arguments " +
          StringRef(std::getenv("CCC_OVERRIDE_OPTIONS")).ltrim('#').str(),
      std::string("IR_SUMMARY=summary;") +
          (Build.Trace ? "trace;sort=time;" : "") +
          (Build.KeepIR ? "keep-ir;" : "") + (Build.Source ? "source;" : "") +
          "format=json;output=" + Scratch / "out/" +
          ";root=" + Scratch / "root",
      PluginsVariable + ("=" + Scratch.path()),
      // A cache hit runs no compiler, and a remote one has no plugin. Either
      // would leave a gap in the records.
      "CCACHE_DISABLE=1", "SCCACHE_RECACHE=1", "BUILDCACHE_DISABLE=true",
      "DISTCC_HOSTS=localhost", "ICECC=no"};
}

Expected<BuildOutcome> runRecordedBuild(const Toolchain &Tools,
                                        const RecordedBuild &Build) {
  if (Error E = Tools.require(&Toolchain::Plugin))
    return E;
  reportAfterInterrupt();
  Expected<std::unique_ptr<ScratchFolder>> Created = ScratchFolder::create();
  if (!Created)
    return Created.takeError();
  const ScratchFolder &Scratch = **Created;
  // 0 stands for a host that does not say which version it is.
  std::map<unsigned, std::string> Plugins = findPlugins();
  Plugins[0] = Tools.Plugin;
  for (const auto &[Major, Path] : Plugins)
    if (Error E = createLink(Scratch, std::to_string(Major) + ".so", Path))
      return E;
  std::string Dispatcher = ownFolder() + "/libIRSummaryDispatcher.so";
  if (!fs::exists(Dispatcher))
    Dispatcher = Tools.Plugin;
  for (auto [Name, Target] :
       {std::pair<StringRef, StringRef>{"plugin.so", Dispatcher},
        {"out", Build.Folder},
        {"root", "."}})
    if (Error E = createLink(Scratch, Name, Target))
      return E;
  // Without an lld that can load us, the build links as it always does.
  if (Tools.linkerLoadsPlugins() && !Tools.Linker.empty())
    if (Error E = createLinker(Scratch, Tools))
      return E;

  Launch How{Build.Command, settingsFor(Scratch, Tools, Build)};
  if (Error E = prepareForRust(Scratch, Build, How.Settings))
    return E;
  Expected<int> Status = runProgram(How);
  if (!Status)
    return Status.takeError();
  return BuildOutcome{*Status, fs::exists(Scratch / "linked-with-plugin"),
                      fs::exists(Scratch / "linked-without-plugin"),
                      finishRust(Scratch, Build)};
}

} // namespace irsummary

//===- Dispatcher.cpp - Loads the plugin that suits its host --------------===//
//
// A recorded build can use clangs of several versions, but all get one flag. So
// that flag names this library. It uses nothing of LLVM, and so defines no
// symbol that could stand in for one of the plugin's.
//
//===----------------------------------------------------------------------===//

#include "HostVersion.h"
#include "Support/PluginStamp.h"
#include <cstdint>
#include <cstdio>

/// The start of LLVM's PassPluginLibraryInfo, which later versions extend. With
/// a destructor it is never copied, so the plugin fills in the host's own.
struct PluginInfo {
  uint32_t APIVersion;
  const char *Name, *Version;
  void (*Register)();
  ~PluginInfo() {} // NOLINT(modernize-use-equals-default)
};

PluginInfo getPluginInfo() asm("llvmGetPassPluginInfo");

PluginInfo getPluginInfo() {
  unsigned Major = hostMajor();
  const char *Folder = std::getenv(irsummary::PluginsVariable);
  char Path[4096];
  std::snprintf(Path, sizeof(Path), "%s/%u.so", Folder ? Folder : "", Major);
  if (void *Plugin = dlopen(Path, RTLD_LAZY | RTLD_GLOBAL))
    return reinterpret_cast<PluginInfo (*)()>(
        dlsym(Plugin, "llvmGetPassPluginInfo"))();
  std::fprintf(stderr,
               "ir-summary: error: the build uses LLVM %u, for which there is "
               "no plugin; "
               "set CC=clang-%d and CXX=clang++-%d, or build one with: "
               "LLVM_VERSION=%u scripts/build.sh\n",
               Major, IR_SUMMARY_OWN_LLVM, IR_SUMMARY_OWN_LLVM, Major);
  // No host accepts API version 0.
  return {0, "IRSummary", IR_SUMMARY_VERSION, nullptr};
}

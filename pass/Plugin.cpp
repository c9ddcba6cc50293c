//===- Plugin.cpp - The plugin's entry point ------------------------------===//
//
// opt -load-pass-plugin=libIRSummary.so -passes=ir-summary -disable-output f.ll
//
//===----------------------------------------------------------------------===//

#include "Compat.h"
#include "Passes/Registration.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

// The headers of some LLVMs use variables that other LLVMs lack, and the loader
// would refuse the plugin before it could name the two versions. A host that
// has them overrides these.
[[gnu::weak]] uint64_t
    SeedOverride asm("_ZN4llvm7hashing6detail19fixed_seed_overrideE");
[[gnu::weak]] char DebugFormatOption[256] asm("UseNewDbgInfoFormat");
[[gnu::weak]] char
    DoubleDouble[64] asm("_ZN4llvm11APFloatBase18semPPCDoubleDoubleE");

/// The major version of the LLVM that loaded us, or 0 if it cannot be told.
/// Calls nothing of LLVM's C++ interface, which may not be the one we expect.
static unsigned hostMajor() {
  using GetVersion = void (*)(unsigned *, unsigned *, unsigned *);
  unsigned Major = 0, Minor = 0, Patch = 0;
  if (void *Function = dlsym(RTLD_DEFAULT, "LLVMGetVersion")) {
    reinterpret_cast<GetVersion>(Function)(&Major, &Minor, &Patch);
    return Major;
  }
  // That function came with LLVM 16. Before it, the library's name tells.
  Dl_info Library{};
  if (void *Function = dlsym(RTLD_DEFAULT, "LLVMContextCreate"))
    if (dladdr(Function, &Library) && Library.dli_fname)
      if (const char *Name = std::strstr(Library.dli_fname, "libLLVM-"))
        return std::strtoul(Name + std::strlen("libLLVM-"), nullptr, 10);
  return 0;
}

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  unsigned Host = hostMajor();
  if (Host == 0 || Host == LLVM_VERSION_MAJOR)
    return {LLVM_PLUGIN_API_VERSION, "IRSummary", IR_SUMMARY_VERSION,
            irsummary::registerInHost};
  std::fprintf(stderr,
               "ir-summary: error: this plugin was built for LLVM %d but is "
               "loaded into LLVM %u; ",
               LLVM_VERSION_MAJOR, Host);
  if (Host > IR_SUMMARY_NEWEST_LLVM)
    std::fprintf(stderr, "this release of ir-summary supports LLVM up to %d\n",
                 IR_SUMMARY_NEWEST_LLVM);
  else
    std::fprintf(stderr, "build it again with LLVM_VERSION=%u\n", Host);
  // No host accepts API version 0.
  return {0, "IRSummary", IR_SUMMARY_VERSION, nullptr};
}

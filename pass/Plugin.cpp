//===- Plugin.cpp - The plugin's entry point ------------------------------===//
//
// opt -load-pass-plugin=libIRSummary.so -passes=ir-summary -disable-output f.ll
//
//===----------------------------------------------------------------------===//

#include "Compat.h"
#include "HostVersion.h"
#include "Passes/Registration.h"
#include "Support/PluginStamp.h"
#include <cstdio>

// The headers of some LLVMs use variables that other LLVMs lack, and the loader
// would refuse the plugin before it could name the two versions. A host that
// has them overrides these.
[[gnu::weak]] uint64_t
    SeedOverride asm("_ZN4llvm7hashing6detail19fixed_seed_overrideE");
[[gnu::weak]] char DebugFormatOption[256] asm("UseNewDbgInfoFormat");
[[gnu::weak]] char
    DoubleDouble[64] asm("_ZN4llvm11APFloatBase18semPPCDoubleDoubleE");

[[gnu::used]] static const char Stamp[] = IR_SUMMARY_STAMP LLVM_VERSION_STRING;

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
    std::fprintf(stderr,
                 "build one for it with: LLVM_VERSION=%u scripts/build.sh\n",
                 Host);
  // No host accepts API version 0.
  return {0, "IRSummary", IR_SUMMARY_VERSION, nullptr};
}

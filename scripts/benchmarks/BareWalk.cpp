//===- BareWalk.cpp - The least that any summary can cost -----------------===//
//
// opt -load-pass-plugin=libBareWalk.so -passes=bare-walk -disable-output f.ll
//
//===----------------------------------------------------------------------===//

#include "Compat.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace {
struct BareWalk : PassInfoMixin<BareWalk> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    unsigned Sum = 0;
    for (const BasicBlock &BB : F)
      for (const Instruction &I : BB)
        Sum += I.getOpcode();
    Sink = Sum;
    return PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
  volatile unsigned Sink = 0;
};
} // namespace

static bool parse(StringRef Name, FunctionPassManager &PM,
                  ArrayRef<PassBuilder::PipelineElement>) {
  if (Name == "bare-walk")
    PM.addPass(BareWalk());
  return Name == "bare-walk";
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "BareWalk", "1",
          [](PassBuilder &PB) { PB.registerPipelineParsingCallback(parse); }};
}

//===- Embed.cpp - ir-summary within another program ----------------------===//
//
// embed FILE.ll PIPELINE
//
// Runs PIPELINE, which can name our passes, and then a pass of its own that
// asks for each function's summary.
//
//===----------------------------------------------------------------------===//

#include "Analysis/SummaryAnalysis.h"
#include "Passes/Registration.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace {
struct CountLoopsPass : PassInfoMixin<CountLoopsPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM) {
    const irsummary::Summary &S = FAM.getResult<irsummary::SummaryAnalysis>(F);
    outs() << S.Name << " has " << S.Loops << " loops\n";
    return PreservedAnalyses::all();
  }
};
} // namespace

int main(int Argc, char **Argv) {
  if (Argc != 3) {
    errs() << "usage: embed FILE.ll PIPELINE\n";
    return 2;
  }
  LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseIRFile(Argv[1], Problem, Context);
  if (!M) {
    Problem.print(Argv[0], errs());
    return 2;
  }

  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  PassInstrumentationCallbacks PIC;
  PassBuilder PB(nullptr, PipelineTuningOptions(), {}, &PIC);
  irsummary::registerPasses(PB);
  PB.registerModuleAnalyses(MAM);
  PB.registerCGSCCAnalyses(CGAM);
  PB.registerFunctionAnalyses(FAM);
  PB.registerLoopAnalyses(LAM);
  PB.crossRegisterProxies(LAM, FAM, CGAM, MAM);

  ModulePassManager MPM;
  ExitOnError("embed: ")(PB.parsePassPipeline(MPM, Argv[2]));
  MPM.addPass(createModuleToFunctionPassAdaptor(CountLoopsPass()));
  MPM.run(*M, MAM);
}

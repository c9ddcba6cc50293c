//===- Oracle.cpp - Independent answers for the tests ---------------------===//
//
// opt -load-pass-plugin=libIRSummary.so -load-pass-plugin=libOracle.so ...
//
// oracle-loops    prints LLVM's own back edges and loops
// oracle-watch    recounts the whole module around every later pass
// oracle-request  asks for SummaryAnalysis, as any other pass could
// oracle-kill and oracle-interrupt send a signal in a function named "stuck"
//
// Each prints JSON Lines on standard output.
//
//===----------------------------------------------------------------------===//

#include "Analysis/SummaryAnalysis.h"
#include "Compat.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/JSON.h"
#include <csignal>
#include <map>
#include <unistd.h>

using namespace llvm;

static void print(StringRef Kind, StringRef Name, json::Object Record) {
  Record["schema"] = 2;
  Record["kind"] = Kind;
  Record["name"] = Name;
  outs() << json::Value(std::move(Record)) << '\n';
}

namespace {

struct LoopsPass : PassInfoMixin<LoopsPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM) {
    auto IndexOf = [&](const BasicBlock *BB) {
      return std::distance(std::as_const(F).begin(), BB->getIterator());
    };
    SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> Found;
    FindFunctionBackedges(F, Found);
    json::Array Edges, Loops;
    for (auto [From, To] : Found)
      Edges.push_back(json::Array{IndexOf(From), IndexOf(To)});
    for (const Loop *L : FAM.getResult<LoopAnalysis>(F).getLoopsInPreorder())
      Loops.push_back(json::Array{IndexOf(L->getHeader()), L->getLoopDepth(),
                                  L->getNumBlocks()});
    print("loops", F.getName(),
          json::Object{{"back_edges", std::move(Edges)},
                       {"loops", std::move(Loops)}});
    return PreservedAnalyses::all();
  }
};

struct RequestPass : PassInfoMixin<RequestPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM) {
    const irsummary::Summary &S = FAM.getResult<irsummary::SummaryAnalysis>(F);
    print("request", S.Name,
          json::Object{{"blocks", S.Body->Blocks.size()},
                       {"instructions", S.Instructions}});
    return PreservedAnalyses::all();
  }
};

struct KillPass : PassInfoMixin<KillPass> {
  explicit KillPass(int Signal) : Signal(Signal) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    // Ctrl-C reaches the whole process group, which the test has made for this.
    if (F.getName().contains("stuck"))
      kill(Signal == SIGINT ? 0 : getpid(), Signal);
    return PreservedAnalyses::all();
  }
  int Signal;
};

/// A tracer that is too slow to be wrong: it believes nothing that a pass says.
class Watcher {
public:
  void start(const Module &M) {
    Watched = &M;
    Last = count();
  }
  void before(StringRef Class) {
    compare(/*ClaimedNoChange=*/false);
    Running.push_back(Class);
  }
  void after(const PreservedAnalyses &PA) {
    if (Running.empty())
      return;
    compare(PA.areAllPreserved());
    Running.pop_back();
  }

private:
  using Opcodes = std::map<unsigned, int>;
  using Tally = std::map<std::string, Opcodes>;

  static json::Object byName(const Opcodes &Counts) {
    json::Object Result;
    for (auto [Opcode, Count] : Counts)
      Result[Instruction::getOpcodeName(Opcode)] = Count;
    return Result;
  }

  Tally count() const {
    Tally Result;
    for (const Function &F : *Watched) {
      Opcodes Counts;
      for (const BasicBlock &BB : F)
        for (const Instruction &I : BB)
          if (!I.isDebugOrPseudoInst())
            ++Counts[I.getOpcode()];
      if (!Counts.empty())
        Result[F.getName().str()] = std::move(Counts);
    }
    return Result;
  }

  void compare(bool ClaimedNoChange) {
    if (!Watched || Running.empty())
      return;
    Tally Now = count();
    for (const auto &Entry : Now)
      Last[Entry.first];
    for (const auto &[Name, Old] : Last) {
      const Opcodes &New = Now[Name];
      if (New == Old)
        continue;
      print("seen", Name,
            json::Object{{"pass_class", Running.back()},
                         {"claimed_no_change", ClaimedNoChange},
                         {"before", byName(Old)},
                         {"after", byName(New)}});
    }
    Last = std::move(Now);
  }

  const Module *Watched = nullptr;
  Tally Last;
  std::vector<StringRef> Running;
};

struct WatchPass : PassInfoMixin<WatchPass> {
  explicit WatchPass(std::shared_ptr<Watcher> W) : W(std::move(W)) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    W->start(M);
    return PreservedAnalyses::all();
  }
  std::shared_ptr<Watcher> W;
};

} // namespace

static void registerOracle(PassBuilder &PB) {
  using Elements = ArrayRef<PassBuilder::PipelineElement>;
  auto W = std::make_shared<Watcher>();
  PassInstrumentationCallbacks &PIC = *PB.getPassInstrumentationCallbacks();
  PIC.registerBeforeNonSkippedPassCallback(
      [W](StringRef Class, const Any &) { W->before(Class); });
  PIC.registerAfterPassCallback(
      [W](StringRef, const Any &, const PreservedAnalyses &PA) { W->after(PA); });
  PIC.registerAfterPassInvalidatedCallback(
      [W](StringRef, const PreservedAnalyses &PA) { W->after(PA); });
  PB.registerPipelineParsingCallback(
      [W](StringRef Name, ModulePassManager &PM, Elements) {
        if (Name == "oracle-watch")
          PM.addPass(WatchPass(W));
        return Name == "oracle-watch";
      });
  PB.registerPipelineParsingCallback(
      [](StringRef Name, FunctionPassManager &PM, Elements) {
        if (Name == "oracle-loops")
          PM.addPass(LoopsPass());
        else if (Name == "oracle-request")
          PM.addPass(RequestPass());
        else if (Name == "oracle-kill" || Name == "oracle-interrupt")
          PM.addPass(KillPass(Name == "oracle-kill" ? SIGKILL : SIGINT));
        else
          return false;
        return true;
      });
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Oracle", "1", registerOracle};
}

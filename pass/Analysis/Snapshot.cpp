//===- Snapshot.cpp - The summaries of a whole module ---------------------===//

#include "Analysis/Snapshot.h"
#include "Analysis/Summarizer.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

Origin originOf(const Module &M) {
  Origin Result;
  Result.Module = M.getSourceFileName();
  if (M.getPICLevel() != PICLevel::NotPIC &&
      M.getPIELevel() == PIELevel::Default)
    Result.Variant = "pic";
  // clang sets the first flag for both kinds of LTO, the second for full LTO.
  if (M.getModuleFlag("EnableSplitLTOUnit"))
    Result.LTOStage =
        M.getModuleFlag("ThinLTO") ? Stage::Compile : Stage::ThinCompile;
  return Result;
}

std::optional<Detail> Request::levelOf(StringRef Symbol) const {
  if (Filter.matches(Symbol))
    return Level;
  if (KeepRejected)
    return Detail::Callees;
  return std::nullopt;
}

ModuleSummary snapshot(const Module &M, const Request &Wanted) {
  ModuleSummary Result{originOf(M), {}};
  Summarizer Engine;
  for (const Function &F : M)
    if (!F.empty())
      if (std::optional<Detail> Level = Wanted.levelOf(Engine.symbolOf(F)))
        Result.Functions.push_back(Engine.summarize(F, *Level));
  return Result;
}

} // namespace irsummary

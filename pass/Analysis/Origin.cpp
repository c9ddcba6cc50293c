//===- Origin.cpp - Which module this is, and at which stage --------------===//

#include "Analysis/Origin.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

/// clang sets the first flag for both kinds of LTO, the second for full LTO.
static Stage stageMarkedByClang(const Module &M) {
  if (!M.getModuleFlag("EnableSplitLTOUnit"))
    return Stage::None;
  return M.getModuleFlag("ThinLTO") ? Stage::Compile : Stage::ThinCompile;
}

static Stage stageOf(const Module &M, const StageEvidence &Evidence) {
  Stage Marked = stageMarkedByClang(M);
  if (const auto *Pipeline = std::get_if<DefaultPipeline>(&Evidence)) {
    if (!Pipeline->HasStart)
      return Stage::Link;
    if (!Pipeline->HasVectorizer)
      return Stage::ThinCompile;
    return Marked == Stage::None ? Stage::None : Stage::Compile;
  }
  if (const auto *File = std::get_if<BitcodeFile>(&Evidence)) {
    // rustc sets no flag and gives all of its bitcode a summary. Only what it
    // packages for the linker is still to be optimised.
    if (File->IsThin && File->IsPackaged)
      return Stage::ThinCompile;
    // Files that clang saves later in the build keep the flags of the compile
    // stage, but not its summary.
    return File->HasSummary ? Marked : Stage::None;
  }
  return std::holds_alternative<TextFile>(Evidence) ? Marked : Stage::None;
}

Origin originOf(const Module &M, const StageEvidence &Evidence) {
  Origin Result;
  Result.Module = M.getSourceFileName();
  if (M.getPICLevel() != PICLevel::NotPIC &&
      M.getPIELevel() == PIELevel::Default)
    Result.Variant = "pic";
  Result.LTOStage = stageOf(M, Evidence);
  return Result;
}

} // namespace irsummary

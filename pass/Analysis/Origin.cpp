//===- Origin.cpp - Which module this is, and at which stage --------------===//

#include "Analysis/Origin.h"
#include "Analysis/Compat.h"
#include "llvm/ADT/MapVector.h"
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

/// Such as "clang version 22.1.8". What follows in brackets can be the address
/// of a private repository, and is left out.
static std::string compilerOf(const Module &M) {
  const NamedMDNode *Idents = M.getNamedMetadata("llvm.ident");
  if (!Idents || !Idents->getNumOperands() ||
      !Idents->getOperand(0)->getNumOperands())
    return "";
  const auto *Ident =
      dyn_cast_or_null<MDString>(Idents->getOperand(0)->getOperand(0));
  return Ident ? Ident->getString().split(" (").first.str() : "";
}

/// What \p Describe says of most of the first functions of \p M. A few may have
/// attributes that set them apart, as do the initialisers in a section of their
/// own.
static std::string
mostCommon(const Module &M,
           function_ref<StringRef(const Function &)> Describe) {
  constexpr unsigned Sample = 32;
  SmallMapVector<StringRef, unsigned, 4> Votes;
  unsigned Seen = 0;
  for (auto F = M.begin(); F != M.end() && Seen != Sample; ++F)
    if (!F->isDeclaration() && !F->hasSection()) {
      ++Votes[Describe(*F)];
      ++Seen;
    }
  auto *Winner = std::max_element(Votes.begin(), Votes.end(), less_second());
  return Seen ? Winner->first.str() : "";
}

static StringRef cpuOf(const Function &F) {
  return F.getFnAttribute("target-cpu").getValueAsString();
}

/// -O1, -O2 and -O3 leave no mark.
static StringRef levelOf(const Function &F) {
  return F.hasOptNone()   ? "O0"
         : F.hasMinSize() ? "Oz"
         : F.hasOptSize() ? "Os"
                          : "";
}

Origin originOf(const Module &M, const StageEvidence &Evidence) {
  Origin Result;
  Result.Module = M.getSourceFileName();
  if (M.getPICLevel() != PICLevel::NotPIC &&
      M.getPIELevel() == PIELevel::Default)
    Result.Variant = "pic";
  Result.LTOStage = stageOf(M, Evidence);
  const auto *Pipeline = std::get_if<DefaultPipeline>(&Evidence);
  Result.Settings = {compilerOf(M), tripleOf(M), mostCommon(M, cpuOf),
                     Pipeline ? Pipeline->Level : mostCommon(M, levelOf)};
  return Result;
}

} // namespace irsummary

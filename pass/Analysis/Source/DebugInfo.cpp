//===- DebugInfo.cpp - Reading locations ----------------------------------===//

#include "Analysis/Source/DebugInfo.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace irsummary {

const DIFile *fileOf(const Metadata *Scope) {
  const auto *Valid = dyn_cast_or_null<DIScope>(Scope);
  return Valid ? dyn_cast_or_null<DIFile>(Valid->getRawFile()) : nullptr;
}

const DISubprogram *functionOf(const DILocation &L) {
  const Metadata *Scope = L.getRawScope();
  for (unsigned Depth = 0;
       Depth != DeepestScope && isa_and_nonnull<DILexicalBlockBase>(Scope);
       ++Depth)
    Scope = cast<DILexicalBlockBase>(Scope)->getRawScope();
  return dyn_cast_or_null<DISubprogram>(Scope);
}

const DISubprogram *subprogramOf(const Function &F) {
  return dyn_cast_or_null<DISubprogram>(F.getMetadata(LLVMContext::MD_dbg));
}

const DILocation *loopStart(const BasicBlock &Latch) {
  if (const MDNode *ID = Latch.back().getMetadata(LLVMContext::MD_loop))
    for (const MDOperand &Operand : ID->operands())
      if (const auto *Location = dyn_cast_or_null<DILocation>(Operand.get()))
        return Location;
  return nullptr;
}

const DILocation *firstLine(const BasicBlock &BB) {
  for (const Instruction &I : BB)
    if (const DILocation *L = locationOf(I);
        L && L->getLine() && !I.isDebugOrPseudoInst())
      return L;
  return nullptr;
}

} // namespace irsummary

//===- Summarizer.cpp - From IR to a Summary ------------------------------===//

#include "Analysis/Summarizer.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

Summarizer::Summarizer() {
  for (unsigned Op = Instruction::TermOpsBegin; Op != OpcodeTally.size(); ++Op)
    OpcodeOrder.emplace_back(Instruction::getOpcodeName(Op), Op);
  llvm::sort(OpcodeOrder);
}

static bool isVector(const Value *V) { return V->getType()->isVectorTy(); }

static bool hasVectorOperand(const Instruction &I) {
  for (const Value *Operand : I.operand_values())
    if (isVector(Operand))
      return true;
  return false;
}

/// Counts what only some opcodes add to. Returns whether \p I has a vector
/// operand, for those that can have one without a vector result: looking at
/// the operands of all the others would cost a cache miss each.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool Summarizer::countSpecial(const Instruction &I,
                                                           Metrics &Result) {
  switch (I.getOpcode()) {
  case Instruction::Call:
  case Instruction::Invoke:
  case Instruction::CallBr: {
    const auto &Call = cast<CallBase>(I);
    const Value *Target = Call.getCalledOperand();
    if (!isa<Function>(Target) && !isa<InlineAsm>(Target))
      Target = Target->stripPointerCastsAndAliases();
    const auto *Callee = dyn_cast<Function>(Target);
    if (Callee ? !Callee->isIntrinsic() : !isa<InlineAsm>(Target)) {
      ++Result.Calls;
      if (Callee)
        Callees.push_back(Callee);
      else
        ++Result.IndirectCalls;
    }
    // The signature is likelier to be in the cache than the arguments are.
    const FunctionType *Signature = Call.getFunctionType();
    if (Signature->isVarArg() || Call.hasOperandBundles())
      return hasVectorOperand(I);
    return any_of(Signature->params(),
                  [](const Type *T) { return T->isVectorTy(); });
  }
  case Instruction::UDiv:
  case Instruction::SDiv:
  case Instruction::FDiv:
  case Instruction::URem:
  case Instruction::SRem:
  case Instruction::FRem:
    Result.Divisions += !isa<Constant>(I.getOperand(1));
    return false;
  case Instruction::Store:
    return isVector(cast<StoreInst>(I).getValueOperand());
  case Instruction::ExtractElement:
    return true;
  case Instruction::AtomicCmpXchg:
  case Instruction::BitCast:
  case Instruction::CatchPad:
  case Instruction::CleanupPad:
  case Instruction::InsertValue:
  case Instruction::Resume:
  case Instruction::Ret:
    return hasVectorOperand(I);
  default:
    return false;
  }
}

template <bool WithNames>
void Summarizer::walk(const Function &F, Counts &Result) {
  Metrics M;
  Shape.clear();
  Targets.clear();
  VectorBlocks.clear();
  Callees.clear();
  Walked.Blocks.clear();
  Walked.Indices.reset(F);
  auto Number = [&](const Value &V) -> unsigned {
    if (V.hasName())
      return NoIndex;
    Walked.Unnamed.push_back(&V);
    return Walked.Unnamed.size() - 1;
  };
  if constexpr (WithNames) {
    Walked.Unnamed.clear();
    Walked.BlockNumbers.clear();
    Walked.Phis.clear();
    for (const Argument &Arg : F.args())
      Number(Arg);
  }

  for (const BasicBlock &BB : F) {
    unsigned Index = M.Blocks++;
    Walked.Blocks.push_back(&BB);
    Walked.Indices.set(BB, Index);
    if constexpr (WithNames)
      Walked.BlockNumbers.push_back(Number(BB));

    // Each link of the list is a cache miss; these two are known ahead.
    __builtin_prefetch(BB.empty() ? nullptr : &BB.back());
    __builtin_prefetch(BB.getNextNode());
    unsigned Size = 0, Vectors = 0;
    for (const Instruction &I : BB) {
      if (isa<DbgInfoIntrinsic, PseudoProbeInst>(I))
        continue;
      ++Size;
      ++OpcodeTally[I.getOpcode()];
      Vectors += countSpecial(I, M) || isVector(&I);
      if (I.getType()->isVoidTy())
        continue;
      ++M.Values;
      if constexpr (WithNames) {
        unsigned N = Number(I);
        if (const auto *Phi = dyn_cast<PHINode>(&I))
          Walked.Phis.push_back({Phi, Index, N});
      }
    }

    Structure::Block &B = Shape.Blocks.emplace_back();
    B.Instructions = Size;
    if (!BB.empty() && BB.back().isTerminator())
      for (unsigned I = 0, E = BB.back().getNumSuccessors(); I != E; ++I)
        Targets.push_back(BB.back().getSuccessor(I));
    B.Successors.End = Targets.size();
    M.Instructions += Size;
    M.VectorInstructions += Vectors;
    if (Vectors)
      VectorBlocks.push_back(Index);
  }

  linkBlocks();
  Loops.run(Shape);
  countLoops(M);
  M.Edges = Shape.AllSuccessors.size();
  M.Phis = OpcodeTally[Instruction::PHI];
  static_cast<Metrics &>(Result) = M;
  Result.Opcodes.clear();
  for (const auto &[Name, Op] : OpcodeOrder)
    if (OpcodeTally[Op])
      Result.Opcodes.push_back({Name, std::exchange(OpcodeTally[Op], 0)});
}

/// Turns each block's targets into indices, each once.
void Summarizer::linkBlocks() {
  LastSource.assign(Shape.Blocks.size(), NoIndex);
  unsigned Next = 0, From = 0;
  for (Structure::Block &B : Shape.Blocks) {
    B.Successors.Begin = Shape.AllSuccessors.size();
    for (; Next != B.Successors.End; ++Next) {
      unsigned To = Walked.Indices.get(Targets[Next]);
      if (std::exchange(LastSource[To], From) != From)
        Shape.AllSuccessors.push_back(To);
    }
    B.Successors.End = Shape.AllSuccessors.size();
    ++From;
  }
}

void Summarizer::countLoops(Metrics &Result) {
  for (const Structure::Block &B : Shape.Blocks)
    Result.UnreachableBlocks += !B.Reachable;
  for (unsigned Index : VectorBlocks)
    if (unsigned L = Shape.Blocks[Index].Loop; L != NoIndex)
      Shape.Loops[L].Vector = Shape.Loops[L].Innermost;
  for (const Structure::Loop &L : Shape.Loops) {
    Result.LoopDepth = std::max(Result.LoopDepth, L.Depth);
    Result.VectorLoops += L.Vector;
  }
  Result.BackEdges = Shape.BackEdges.size();
  Result.Loops = Shape.Loops.size();
}

static bool wasVectorized(const BasicBlock &Latch) {
  const MDNode *ID = Latch.back().getMetadata(LLVMContext::MD_loop);
  return ID && any_of(ID->operands(), [](const MDOperand &Operand) {
           const auto *Hint = dyn_cast_or_null<MDNode>(Operand.get());
           if (!Hint || Hint->getNumOperands() == 0)
             return false;
           const auto *Name = dyn_cast_or_null<MDString>(Hint->getOperand(0));
           return Name && Name->getString() == "llvm.loop.isvectorized";
         });
}

unsigned Summarizer::countScalarLoops(const Metrics &M) const {
  // The vectoriser marks the remainder that it leaves, but also a loop that it
  // only interleaved. Without vector code, nothing is a remainder.
  std::vector<bool> Remainder(Shape.Loops.size());
  if (M.VectorInstructions)
    for (Structure::Edge E : Shape.BackEdges)
      if (wasVectorized(*Walked.Blocks[E.From]))
        Remainder[Shape.Blocks[E.To].Loop] = true;
  unsigned N = 0;
  for (auto [L, IsRemainder] : zip(Shape.Loops, Remainder))
    N += L.Innermost && !L.Vector && !IsRemainder;
  return N;
}

static Linkage linkageOf(const Function &F) {
  if (F.hasAvailableExternallyLinkage())
    return Linkage::AvailableExternally;
  if (F.hasLocalLinkage())
    return Linkage::Local;
  return F.hasLinkOnceLinkage() || F.hasWeakODRLinkage() ? Linkage::Mergeable
                                                         : Linkage::External;
}

void Summarizer::identify(const Function &F, Summary &Result) {
  Result.Name = symbolOf(F);
  Result.Link = linkageOf(F);
  Result.OptNone = F.hasOptNone();
}

void Summarizer::measure(const Function &F, FunctionState &Result) {
  walk</*WithNames=*/false>(F, Result);
  KeyedCallees.clear();
  for (const Function *Callee : Callees)
    KeyedCallees.push_back(Globals.lookup(*Callee));
  llvm::sort(KeyedCallees, [](auto &A, auto &B) { return A.Key < B.Key; });
  KeyedCallees.erase(
      std::unique(KeyedCallees.begin(), KeyedCallees.end(),
                  [](auto &A, auto &B) { return A.Key == B.Key; }),
      KeyedCallees.end());
  Result.CalleeHash = 0;
  for (const KeyedSymbol &Callee : KeyedCallees)
    Result.CalleeHash += Callee.Key;
}

const Structure &Summarizer::describe(const Function &F, Summary &Result) {
  identify(F, Result);
  walk</*WithNames=*/true>(F, Result);
  Names.run(F, Walked, Shape);
  return Shape;
}

Summary Summarizer::summarize(const Function &F, Detail Level) {
  Summary Result;
  Result.Opcodes.reserve(OpcodeOrder.size());
  if (Level == Detail::Structure) {
    Result.Body = std::make_shared<Structure>(describe(F, Result));
  } else {
    identify(F, Result);
    walk</*WithNames=*/false>(F, Result);
  }
  Result.Opcodes.shrink_to_fit();
  Result.ScalarLoops = countScalarLoops(Result);
  llvm::sort(Callees);
  Callees.erase(std::unique(Callees.begin(), Callees.end()), Callees.end());
  Result.Callees.reserve(Callees.size());
  for (const Function *Callee : Callees)
    Result.Callees.push_back(symbolOf(*Callee));
  llvm::sort(Result.Callees);
  Result.CalleeHash = hashCallees(Result.Callees);
  return Result;
}

} // namespace irsummary

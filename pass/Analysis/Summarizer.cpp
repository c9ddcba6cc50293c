//===- Summarizer.cpp - From IR to a Summary ------------------------------===//

#include "Analysis/Summarizer.h"
#include "Analysis/VectorLoops.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace irsummary {

Summarizer::Summarizer(const SourceContext &Context)
    : Sources(Context, Constants) {
  for (unsigned Op = Instruction::TermOpsBegin; Op != OpcodeTally.size();
       ++Op) {
    StringRef Name = Instruction::getOpcodeName(Op), Known = findOpcode(Name);
    OpcodeOrder.emplace_back(Known.empty() ? Name : Known, Op);
  }
  llvm::sort(OpcodeOrder);
}

static bool isVector(const Value *V) { return V->getType()->isVectorTy(); }

static bool hasVectorOperand(const Instruction &I) {
  for (const Value *Operand : I.operand_values())
    if (isVector(Operand))
      return true;
  return false;
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void
Summarizer::note(const Instruction &I, Cost Kind, const GlobalValue *Callee) {
  if (LLVM_UNLIKELY(NotesCosts))
    Costs.push_back({&I, Kind, Callee});
}

/// Returns whether \p Call has a vector operand.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool Summarizer::countCall(const CallBase &Call,
                                                        Metrics &Result) {
  const Value *Target = Call.getCalledOperand();
  if (!isa<Function>(Target) && !isa<InlineAsm>(Target))
    Target = Target->stripPointerCastsAndAliases();
  const auto *Callee = dyn_cast<Function>(Target);
  std::optional<Cost> Kind;
  if (Callee && Callee->isIntrinsic()) {
    IntrinsicCosts::Kind Becomes = Intrinsics.of(Call, *Callee);
    if (Becomes == IntrinsicCosts::LibraryCall) {
      ++Result.LibraryCalls;
      Kind = Cost::LibraryCall;
    } else if (Becomes == IntrinsicCosts::Division) {
      ++IntrinsicDivisions;
      note(Call, Cost::Division);
    }
  } else if (Callee || isa<GlobalIFunc>(Target)) {
    ++Result.Calls;
    Callees.push_back(cast<GlobalValue>(Target));
    Kind = Cost::Call;
  } else if (!isa<InlineAsm>(Target)) {
    ++Result.Calls;
    ++Result.IndirectCalls;
    Kind = Cost::IndirectCall;
  }
  if (isPanic(Call)) {
    ++Result.Panics;
    Kind = Cost::Panic;
  }
  if (Kind)
    note(Call, *Kind,
         isa<Function, GlobalIFunc>(Target) ? cast<GlobalValue>(Target)
                                            : nullptr);

  // The signature is likelier to be in the cache than the arguments are.
  const FunctionType *Signature = Call.getFunctionType();
  if (Signature->isVarArg() || Call.hasOperandBundles())
    return hasVectorOperand(Call);
  return any_of(Signature->params(),
                [](const Type *T) { return T->isVectorTy(); });
}

/// The bytes that \p Slot takes, or 0 if that is only known at run time.
static uint64_t fixedSizeOf(const AllocaInst &Slot) {
  const auto *Count = dyn_cast<ConstantInt>(Slot.getArraySize());
  if (!Count || !Slot.getAllocatedType()->isSized())
    return 0;
  TypeSize Each = Slot.getModule()->getDataLayout().getTypeAllocSize(
      Slot.getAllocatedType());
  return SaturatingMultiply<uint64_t>(Count->getLimitedValue(),
                                      Each.getKnownMinValue());
}

/// Counts what only some opcodes add to. Returns whether \p I has a vector
/// operand, for those that can have one without a vector result: looking at
/// the operands of all the others would cost a cache miss each.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool Summarizer::countSpecial(const Instruction &I,
                                                           Metrics &Result) {
  auto CountIf = [&](bool Applies, unsigned &Count, Cost Kind) {
    if (!Applies)
      return;
    ++Count;
    note(I, Kind);
  };
  switch (I.getOpcode()) {
  case Instruction::Call:
  case Instruction::Invoke:
  case Instruction::CallBr:
    return countCall(cast<CallBase>(I), Result);
  case Instruction::UDiv:
  case Instruction::SDiv:
  case Instruction::FDiv:
  case Instruction::URem:
  case Instruction::SRem:
  case Instruction::FRem:
    CountIf(!isa<Constant>(I.getOperand(1)), Result.Divisions, Cost::Division);
    return false;
  case Instruction::Alloca: {
    uint64_t Bytes = fixedSizeOf(cast<AllocaInst>(I));
    Result.StackBytes = std::min<uint64_t>(
        SaturatingAdd<uint64_t>(Result.StackBytes, Bytes), INT32_MAX);
    if (constexpr uint64_t Large = 512; Bytes >= Large)
      note(I, Cost::StackSlot);
    return false;
  }
  case Instruction::PHI:
    Result.PhiPairs += I.getNumOperands();
    return false;
  case Instruction::Load:
    CountIf(cast<LoadInst>(I).getOrdering() != AtomicOrdering::NotAtomic,
            Result.Atomics, Cost::Atomic);
    return false;
  case Instruction::Store:
    CountIf(cast<StoreInst>(I).getOrdering() != AtomicOrdering::NotAtomic,
            Result.Atomics, Cost::Atomic);
    return isVector(cast<StoreInst>(I).getValueOperand());
  case Instruction::ExtractElement:
    return true;
  case Instruction::AtomicCmpXchg:
  case Instruction::AtomicRMW:
  case Instruction::Fence:
    ++Result.Atomics;
    note(I, Cost::Atomic);
    return hasVectorOperand(I);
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

template <bool WithNames, bool WithFingerprint>
void Summarizer::walk(const Function &F, FunctionState &Result) {
  Metrics M;
  IntrinsicDivisions = 0;
  if constexpr (WithFingerprint)
    Prints.begin(F);
  Shape.clear();
  Targets.clear();
  VectorBlocks.clear();
  Callees.clear();
  Costs.clear();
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
    if constexpr (WithFingerprint)
      Prints.add(BB);

    // Each link of the list is a cache miss; these two are known ahead.
    __builtin_prefetch(BB.empty() ? nullptr : &BB.back());
    __builtin_prefetch(BB.getNextNode());
    unsigned Size = 0, Vectors = 0;
    for (const Instruction &I : BB) {
      if (isa<DbgInfoIntrinsic, PseudoProbeInst>(I))
        continue;
      ++Size;
      if constexpr (WithFingerprint)
        Prints.add(I);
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
  M.Divisions += IntrinsicDivisions;
  static_cast<Metrics &>(Result) = M;
  Result.Print = WithFingerprint ? Prints.result() : Fingerprint();
  Result.Opcodes.clear();
  for (const auto &[Name, Op] : OpcodeOrder)
    if (OpcodeTally[Op])
      Result.Opcodes.push_back({Name, std::exchange(OpcodeTally[Op], 0)});
}

/// Turns each block's targets into indices, each once.
[[gnu::flatten]] void Summarizer::linkBlocks() {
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

/// Calls \p Visit with each innermost loop, or only with those \p WithVectors.
template <typename Fn>
void Summarizer::forEachInnermostLoop(bool WithVectors, Fn Visit) {
  if (Shape.Loops.empty() || (WithVectors && VectorBlocks.empty()))
    return;
  VectorBlocksOfLoop.assign(Shape.Loops.size(), {});
  for (unsigned Index : VectorBlocks)
    if (unsigned L = Shape.Blocks[Index].Loop; L != NoIndex)
      VectorBlocksOfLoop[L].push_back(Walked.Blocks[Index]);
  Latches.resize(Shape.Loops.size());
  for (Structure::Edge E : Shape.BackEdges)
    Latches[Shape.Blocks[E.To].Loop] = E.From;

  for (unsigned L = 0; L != Shape.Loops.size(); ++L) {
    auto Contains = [&](const BasicBlock *BB) {
      return Shape.Blocks[Walked.Indices.get(BB)].Loop == L;
    };
    Structure::Loop &Loop = Shape.Loops[L];
    if (Loop.Innermost && !(WithVectors && VectorBlocksOfLoop[L].empty()))
      Visit(Loop,
            InnermostLoop{Walked.Blocks[Loop.Header], Walked.Blocks[Latches[L]],
                          VectorBlocksOfLoop[L], Contains});
  }
}

void Summarizer::countLoops(Metrics &Result) {
  for (const Structure::Block &B : Shape.Blocks)
    Result.UnreachableBlocks += !B.Reachable;
  for (const Structure::Loop &L : Shape.Loops) {
    Result.LoopDepth = std::max(Result.LoopDepth, L.Depth);
    Result.LoopInstructions += L.Depth == 1 ? L.Instructions : 0;
  }
  Result.BackEdges = Shape.BackEdges.size();
  Result.Loops = Shape.Loops.size();
  forEachInnermostLoop(
      /*WithVectors=*/true, [&](Structure::Loop &L, const InnermostLoop &IR) {
        L.Vector = IR.isVector();
        if (!L.Vector)
          return;
        ++Result.VectorLoops;
        Result.VectorBits = std::max(Result.VectorBits, IR.widestVector());
      });
}

void Summarizer::countScalarLoops(Summary &Result, Schema1Counts &Old) {
  forEachInnermostLoop(
      /*WithVectors=*/false, [&](Structure::Loop &L, const InnermostLoop &IR) {
        Result.ScalarLoops += !L.Vector && !IR.isRemainder();
        if (!IR.VectorBlocks.empty())
          ++Old.VectorLoops;
        else if (!Result.VectorInstructions || !IR.isMarkedVectorized())
          ++Old.ScalarLoops;
      });
}

/// Adds the workload and the source map, if \p Level has them.
void Summarizer::lookCloser(const Function &F, Detail Level, Summary &Result) {
  std::vector<LoopFacts> Facts(NotesCosts ? Shape.Loops.size() : 0);
  if (NotesCosts)
    forEachInnermostLoop(
        /*WithVectors=*/false,
        [&](Structure::Loop &L, const InnermostLoop &IR) {
          Facts[&L - Shape.Loops.data()] =
              L.Vector ? LoopFacts{LoopKind::Vector, IR.isMarkedVectorized(),
                                   IR.lanes(), IR.widestVector()}
                       : LoopFacts{IR.isRemainder() ? LoopKind::Remainder
                                                    : LoopKind::Scalar,
                                   IR.isMarkedVectorized()};
        });
  FunctionShape In{F, Walked, Shape, Facts, Costs};
  if (NotesCosts)
    placeInLoops(In);
  if (Level.Work && !Result.knowsWork())
    Result.Work = std::make_shared<Workload>(addUpWork(In, Constants));
  if (Level.Source)
    Result.Source = Sources.map(In, Level);
}

static bool isIFunc(const GlobalValue *GV) { return isa<GlobalIFunc>(GV); }

void Summarizer::listCallees(Summary &Result, Schema1Counts &Old) {
  llvm::sort(Callees);
  Callees.erase(std::unique(Callees.begin(), Callees.end()), Callees.end());
  Result.Callees.reserve(Callees.size());
  for (const GlobalValue *Callee : Callees) {
    Result.Callees.push_back(Constants.symbolOf(*Callee));
    if (isIFunc(Callee))
      Old.IFuncs.push_back(Result.Callees.back());
  }
  llvm::sort(Result.Callees);
  llvm::sort(Old.IFuncs);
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
  Result.NoInline = F.hasFnAttribute(Attribute::NoInline);
}

void Summarizer::measure(const Function &F, FunctionState &Result) {
  walk</*WithNames=*/false, /*WithFingerprint=*/true>(F, Result);
  hashCallees(Result);
}

void Summarizer::hashCallees(FunctionState &Result) {
  KeyedCallees.clear();
  for (const GlobalValue *Callee : Callees)
    KeyedCallees.push_back(Contents.symbolOf(*Callee));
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
  walk</*WithNames=*/true, /*WithFingerprint=*/false>(F, Result);
  Names.run(F, Walked, Shape);
  return Shape;
}

Summary Summarizer::summarize(const Function &F, Detail Level) {
  Summary Result;
  Result.Opcodes.reserve(OpcodeOrder.size());
  identify(F, Result);
  SaveAndRestore<bool> Noting(NotesCosts,
                              Level.Work || (Level.Source && Level.Sites));
  if (Level.Structure) {
    Level.Fingerprint ? walk<true, true>(F, Result)
                      : walk<true, false>(F, Result);
    Names.run(F, Walked, Shape);
    Result.Body = std::make_shared<Structure>(Shape);
  } else {
    Level.Fingerprint ? walk<false, true>(F, Result)
                      : walk<false, false>(F, Result);
  }
  if (!Level.Opcodes)
    Result.Opcodes.clear();
  Result.Opcodes.shrink_to_fit();
  if (Level.Listing)
    Result.IR = list(F);
  lookCloser(F, Level, Result);

  Schema1Counts Old;
  Old.Divisions = Result.Divisions - IntrinsicDivisions;
  countScalarLoops(Result, Old);
  Old.IndirectCalls = Result.IndirectCalls + count_if(Callees, isIFunc);
  if (Level.Callees)
    listCallees(Result, Old);
  if (Level.Callees && Level.Fingerprint)
    hashCallees(Result);
  if (IntrinsicDivisions || Old.IndirectCalls != Result.IndirectCalls ||
      Old.VectorLoops != Result.VectorLoops ||
      Old.ScalarLoops != Result.ScalarLoops)
    Result.InSchema1 = std::make_shared<Schema1Counts>(std::move(Old));
  return Result;
}

} // namespace irsummary

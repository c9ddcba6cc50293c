//===- Summarizer.h - From IR to a Summary ----------------------*- C++ -*-===//
//
// The walk is bound by cache misses, so it touches each instruction once and
// leaves the rest to work on arrays of block indices.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_SUMMARIZER_H
#define IRSUMMARY_ANALYSIS_SUMMARIZER_H

#include "Analysis/Fingerprinter.h"
#include "Analysis/Intrinsics.h"
#include "Analysis/Listing/Lister.h"
#include "Analysis/LoopFinder.h"
#include "Analysis/Namer.h"
#include "Analysis/Source/SourceMapper.h"
#include <array>

namespace irsummary {

/// Keeps its buffers between calls: use one for many functions, on one thread.
/// Fingerprints also need those functions to share one LLVMContext.
class Summarizer {
public:
  explicit Summarizer(const SourceContext &Context = {});

  /// Summarises \p F, which must have a body, in time near-linear in its size.
  Summary summarize(const llvm::Function &F, Detail Level);

  /// Overwrites \p Result with the state of \p F, reusing its memory.
  void measure(const llvm::Function &F, FunctionState &Result);
  /// The callees that measure() has just found, sorted by key, each key once.
  ArrayRef<KeyedSymbol> callees() const { return KeyedCallees; }

  std::shared_ptr<const Listing> list(const llvm::Function &F) {
    return std::make_shared<Listing>(Listings.list(F));
  }

  /// Call this after a module pass, which may have renamed any global.
  void forgetModule() {
    Constants.forgetModule();
    Contents.forgetModule();
    Listings.forgetModule();
  }

  /// All that the text format shows, without allocating: Result.Callees and
  /// Result.Body are left alone, and the structure lasts until the next call.
  const Structure &describe(const llvm::Function &F, Summary &Result);

  /// The name of \p F, or "@N" if it has none.
  std::string symbolOf(const llvm::Function &F) {
    return Constants.symbolOf(F);
  }

private:
  template <bool WithNames, bool WithFingerprint>
  void walk(const llvm::Function &F, FunctionState &Result);
  bool countCall(const llvm::CallBase &Call, Metrics &Result);
  bool countSpecial(const llvm::Instruction &I, Metrics &Result);
  void note(const llvm::Instruction &I, Cost Kind,
            const llvm::GlobalValue *Callee = nullptr);
  void linkBlocks();
  void countLoops(Metrics &Result);
  void identify(const llvm::Function &F, Summary &Result);
  template <typename Fn> void forEachInnermostLoop(bool WithVectors, Fn Visit);
  void countScalarLoops(Summary &Result, Schema1Counts &Old);
  void lookCloser(const llvm::Function &F, Detail Level, Summary &Result);
  void hashCallees(FunctionState &Result);
  void listCallees(Summary &Result, Schema1Counts &Old);

  /// LLVM's opcodes in alphabetical order.
  std::vector<std::pair<StringRef, unsigned>> OpcodeOrder;
  std::array<int, llvm::Instruction::OtherOpsEnd> OpcodeTally{};

  WalkedFunction Walked;
  std::vector<const llvm::BasicBlock *> Targets; ///< Successors, with repeats.
  std::vector<unsigned> LastSource;
  std::vector<unsigned> VectorBlocks, Latches;
  /// For each loop, those of its own blocks that hold a vector instruction.
  std::vector<SmallVector<const llvm::BasicBlock *, 1>> VectorBlocksOfLoop;
  std::vector<const llvm::GlobalValue *> Callees; ///< With repeats.
  unsigned IntrinsicDivisions = 0;
  bool NotesCosts = false;
  std::vector<CostlyInstruction> Costs;
  std::vector<KeyedSymbol> KeyedCallees;
  Structure Shape;

  LoopFinder Loops;
  ConstantSpeller Constants;
  Namer Names{Constants};
  IntrinsicCosts Intrinsics;
  ContentHasher Contents{Constants};
  Fingerprinter Prints{Contents};
  Lister Listings;
  SourceMapper Sources;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SUMMARIZER_H

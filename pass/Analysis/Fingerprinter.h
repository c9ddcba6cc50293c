//===- Fingerprinter.h - A hash of all of a function's IR -------*- C++ -*-===//
//
// Names must not matter, so arguments, blocks and values go by a number: the
// order in which the function first mentions them. That takes one pass, forward
// references included.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_FINGERPRINTER_H
#define IRSUMMARY_ANALYSIS_FINGERPRINTER_H

#include "Analysis/MetadataHasher.h"
#include "Model/State.h"
#include "llvm/IR/InstrTypes.h"

namespace irsummary {

class Fingerprinter {
public:
  explicit Fingerprinter(ContentHasher &Contents);

  /// Call begin(), then add() for each block and each of its instructions in
  /// order, debug info aside, and then result().
  void begin(const llvm::Function &F);
  void add(const llvm::BasicBlock &BB);
  void add(const llvm::Instruction &I);
  Fingerprint result() const {
    return {Code.value(), Side.Hints.value(), Side.Ranks, Side.Numbers};
  }

private:
  /// What stands for a value in the hash. An entry is valid only for the
  /// function that made it, so that the table need not be cleared.
  struct Token {
    const llvm::Value *Of;
    uint64_t Function : 16;
    uint64_t Value : 48;
  };

  /// The hashes of one instruction.
  struct Parts {
    QuickHash Code, Hints;
  };

  uint64_t tokenOf(const llvm::Value *V);
  uint64_t makeToken(const llvm::Value *V);
  Token &slotOf(const llvm::Value *V);
  void startTokens(size_t NewCapacity);
  void growTokens();
  void addOperands(Parts &Own, const llvm::Instruction &I);
  void addDetails(Parts &Own, const llvm::Instruction &I);
  void addCall(Parts &Own, const llvm::CallBase &Call);

  ContentHasher &Contents;
  MetadataHasher Metadata{Contents};
  std::array<uint64_t, llvm::Instruction::OtherOpsEnd> Opcodes{};
  Hash Code;
  SideHashes Side;

  /// Open addressing. A small function uses only the first Capacity entries,
  /// which then stay in the cache.
  std::vector<Token> Tokens, Moving;
  size_t Capacity = 0, Used = 0;
  uint16_t CurrentFunction = 0;
  uint64_t NextNumber = 0;
  const llvm::Function *Current = nullptr;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_FINGERPRINTER_H

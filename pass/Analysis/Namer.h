//===- Namer.h - The names in a function's structure ------------*- C++ -*-===//
//
// Asking LLVM to print an unnamed value renumbers its function each time, so
// the walk numbers them once and the Namer spells the few that are shown.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_NAMER_H
#define IRSUMMARY_ANALYSIS_NAMER_H

#include "Analysis/Compat.h"
#include "Analysis/ConstantSpeller.h"

namespace llvm {
class PHINode;
} // namespace llvm

namespace irsummary {

/// What the walk over a function leaves behind for later steps.
struct WalkedFunction {
  std::vector<const llvm::BasicBlock *> Blocks;
  BlockIndices Indices;

  /// The unnamed arguments, blocks and values: the place of each is its number.
  std::vector<const llvm::Value *> Unnamed;
  std::vector<unsigned> BlockNumbers; ///< NoIndex for a named block.
  struct Phi {
    const llvm::PHINode *Node;
    unsigned Block;
    unsigned Number;
  };
  std::vector<Phi> Phis;
};

class Namer {
public:
  explicit Namer(ConstantSpeller &Constants) : Constants(Constants) {}

  /// Names the blocks of \p S, adds its phis, and locates its loops.
  void run(const llvm::Function &F, const WalkedFunction &W, Structure &S);

private:
  void numberPhiOperands(const WalkedFunction &W);
  void spellOperand(TextBuffer &Out, const llvm::Value &V,
                    const llvm::Function &F, const WalkedFunction &W);

  ConstantSpeller &Constants;
  llvm::DenseMap<const llvm::Value *, unsigned> Numbers;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_NAMER_H

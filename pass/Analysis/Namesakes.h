//===- Namesakes.h - Statics whose names differ only in a number ----------===//
//
// The number in `@helper.7` or `@3` moves whenever an unrelated global is
// added, so it is no part of a hash. But it is all that tells `@helper.7` from
// `@helper.9`. See Fingerprint::Ranks.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_NAMESAKES_H
#define IRSUMMARY_ANALYSIS_NAMESAKES_H

#include "Support/LLVM.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm {
class GlobalValue;
} // namespace llvm

namespace irsummary {

class ConstantSpeller;

class Namesakes {
public:
  explicit Namesakes(ConstantSpeller &Constants) : Constants(Constants) {}

  /// Both are 0 for a name without a number.
  struct Place {
    unsigned Number = 0; ///< One more than the number in its name.
    unsigned Rank = 0;   ///< How many namesakes have a lower one.
  };
  /// \p GV must be local to its module.
  Place placeOf(const llvm::GlobalValue &GV);

  void forgetModule() { Numbers.clear(); }

private:
  std::pair<uint64_t, unsigned> split(const llvm::GlobalValue &GV);

  ConstantSpeller &Constants;
  /// The sorted numbers of each stem, once one has been asked for.
  llvm::DenseMap<uint64_t, SmallVector<unsigned, 1>> Numbers;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_NAMESAKES_H

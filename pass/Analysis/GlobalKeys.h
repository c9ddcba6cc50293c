//===- GlobalKeys.h - The keys of a module's symbols, cached ----*- C++ -*-===//
//
// Working out a symbol's key can mean demangling it, which is too slow to do
// for each call after each pass.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_GLOBALKEYS_H
#define IRSUMMARY_ANALYSIS_GLOBALKEYS_H

#include "Analysis/ConstantSpeller.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/IR/ValueMap.h"
#include "llvm/Support/StringSaver.h"

namespace irsummary {

struct KeyedSymbol {
  uint64_t Key = 0; ///< See symbolKey().
  StringRef Symbol; ///< Lives as long as the cache does.
};

class GlobalKeys {
public:
  explicit GlobalKeys(ConstantSpeller &Constants) : Constants(Constants) {}

  KeyedSymbol lookup(const llvm::GlobalValue &GV);

  /// Call this after a pass that may have renamed globals.
  void clear() { Known.clear(); }

private:
  /// An entry goes when its global is deleted, and is not handed on to another.
  struct Config : llvm::ValueMapConfig<const llvm::Value *> {
    static constexpr bool FollowRAUW = false;
  };

  ConstantSpeller &Constants;
  llvm::ValueMap<const llvm::Value *, KeyedSymbol, Config> Known;
  llvm::BumpPtrAllocator Memory;
  llvm::UniqueStringSaver Symbols{Memory};
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_GLOBALKEYS_H

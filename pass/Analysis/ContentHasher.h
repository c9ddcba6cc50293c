//===- ContentHasher.h - Hashes of what instructions refer to ---*- C++ -*-===//
//
// Types, attributes, constants and globals are hashed by their content, never
// by their address, so that the hash is the same in every run. Each is hashed
// once and then looked up.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_CONTENTHASHER_H
#define IRSUMMARY_ANALYSIS_CONTENTHASHER_H

#include "Analysis/ConstantSpeller.h"
#include "Analysis/Namesakes.h"
#include "Support/Hash.h"
#include "llvm/IR/Attributes.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/IR/ValueMap.h"
#include "llvm/Support/StringSaver.h"
#include <array>

namespace irsummary {

struct KeyedSymbol {
  uint64_t Key = 0; ///< See symbolKey().
  StringRef Symbol; ///< Lives as long as the hasher does.
};

/// What a constant adds to the parts of a fingerprint other than its code.
struct SideHashes {
  Hash Hints; ///< For the flags of constant expressions.
  uint32_t Ranks = 0, Numbers = 0, StaticsSeen = 0;
};

/// Use one with one LLVMContext only.
class ContentHasher {
public:
  explicit ContentHasher(ConstantSpeller &Constants) : Constants(Constants) {}

  /// Ignores the names of structs, and what a typed pointer points to.
  uint64_t hash(const llvm::Type *T) {
    // Nearly every instruction has one of a few types.
    auto &[Seen, Value] = RecentTypes[(uintptr_t(T) >> 3) % RecentTypes.size()];
    if (Seen != T) {
      uint64_t Fresh = hashType(T);
      Seen = T;
      Value = Fresh;
    }
    return Value;
  }
  uint64_t hash(llvm::AttributeList Attributes);

  uint64_t hash(const llvm::Constant &C, SideHashes &Side) {
    return hashConstant(C, Side, 0);
  }

  /// Whether \p GV stands for its contents, as a string literal does.
  static bool isLiteral(const llvm::GlobalValue &GV);

  KeyedSymbol symbolOf(const llvm::GlobalValue &GV) { return entryOf(GV).Name; }

  /// Call this after a module pass, which may have changed any global.
  void forgetModule() {
    ++Generation;
    Statics.forgetModule();
  }

private:
  /// How many literals that point to other literals are followed. There must be
  /// a limit, because they can form a cycle.
  static constexpr unsigned LiteralDepth = 6;

  struct GlobalEntry {
    unsigned Generation = 0;
    KeyedSymbol Name;
    /// The hash of its whole stable name, with any number at the end.
    uint64_t ExactKey = 0;
    /// For a literal: the hash of its contents at each depth, or 0.
    std::unique_ptr<std::array<uint64_t, LiteralDepth>> Contents;
  };
  /// An entry goes when its global is deleted, and is not handed on to another.
  struct Config : llvm::ValueMapConfig<const llvm::Value *> {
    static constexpr bool FollowRAUW = false;
  };

  uint64_t hashType(const llvm::Type *T);
  uint64_t hashAttributes(llvm::AttributeSet Set);
  uint64_t hashConstant(const llvm::Constant &C, SideHashes &Side,
                        unsigned Depth);
  uint64_t hashGlobal(const llvm::GlobalValue &GV, SideHashes &Side,
                      unsigned Depth);
  GlobalEntry &entryOf(const llvm::GlobalValue &GV);

  ConstantSpeller &Constants;
  Namesakes Statics{Constants};
  std::array<std::pair<const llvm::Type *, uint64_t>, 127> RecentTypes{};
  llvm::DenseMap<const llvm::Type *, uint64_t> Types;
  llvm::DenseMap<llvm::AttributeList, uint64_t> AttributeLists;
  llvm::DenseMap<llvm::AttributeSet, uint64_t> AttributeSets;
  llvm::ValueMap<const llvm::Value *, GlobalEntry, Config> Globals;
  unsigned Generation = 1;
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Symbols{Memory};
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_CONTENTHASHER_H

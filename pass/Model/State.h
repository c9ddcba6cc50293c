//===- State.h - What decides whether a function has changed ----*- C++ -*-===//
//
// Diff, trace and check all ask compare(). Matching and the search for copies
// of a module must look states up, and use hashState().
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_STATE_H
#define IRSUMMARY_MODEL_STATE_H

#include "Model/Metrics.h"

namespace irsummary {

/// A hash of a function's IR, but for names, debug info, and the numbering of
/// metadata. It is the same on every machine. All zeros if it is unknown.
struct Fingerprint {
  /// Of opcodes, operands, constants, types and predicates, and their order.
  uint64_t Code = 0;
  /// Of flags, attributes, alignment, linkage and metadata.
  uint64_t Hints = 0;
  /// Of which static is meant, where several differ only in a ".N": going by
  /// their order, and by the N. A new string literal moves the numbers, and
  /// deleting a namesake the order, so the code differs only if both do.
  uint32_t Ranks = 0, Numbers = 0;

  bool isKnown() const { return Code || Hints; }
  bool hasCodeOf(const Fingerprint &Other) const {
    return Code == Other.Code &&
           (Ranks == Other.Ranks || Numbers == Other.Numbers);
  }
  bool operator==(const Fingerprint &Other) const {
    return hasCodeOf(Other) && Hints == Other.Hints;
  }
};

struct FunctionState : Counts {
  /// Identifies the set of direct callees: the sum of their distinct keys.
  uint64_t CalleeHash = 0;
  Fingerprint Print;
};

/// Equal for symbols that name the same function in two builds.
uint64_t symbolKey(StringRef Symbol);
/// The same, from the result of stableName().
uint64_t keyOfStableName(StringRef Name);

/// The CalleeHash of a function that calls \p Symbols. The Summarizer gets the
/// same from keys that it has cached.
uint64_t hashCallees(ArrayRef<std::string> Symbols);

/// How deep the difference between two states goes.
enum class Difference : uint8_t {
  None,
  Hints,
  Code,
  Counts, ///< Metrics, opcodes or callees.
};

inline constexpr llvm::StringLiteral DifferenceNames[] = {"", "hints", "code",
                                                          "counts"};
inline StringRef nameOf(Difference D) {
  return DifferenceNames[static_cast<int>(D)];
}

Difference compare(const FunctionState &A, const FunctionState &B);

inline bool isSame(const FunctionState &A, const FunctionState &B) {
  return compare(A, B) == Difference::None;
}

/// For looking up states that differ by less than \p Least. It goes by the
/// ranks of statics alone.
uint64_t hashState(const FunctionState &S,
                   Difference Least = Difference::Hints);

} // namespace irsummary

#endif // IRSUMMARY_MODEL_STATE_H

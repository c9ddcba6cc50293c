//===- Change.h - A function before and after -------------------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_CHANGE_H
#define IRSUMMARY_MODEL_CHANGE_H

#include "Model/Hunk.h"
#include "Model/ModuleSummary.h"

namespace irsummary {

/// A function within a ModuleSummary, which must outlive it.
struct FunctionRef : PackedSummary {
  const Origin *From = nullptr;

  /// Tells it from every other function of its build, even an equal one.
  using Identity = std::pair<const void *, const Origin *>;
  Identity identity() const { return {address(), From}; }
};

/// The same function in two builds. One side is null if it is not there.
struct Change {
  enum Status : uint8_t { Unchanged, Changed, Added, Removed };

  FunctionRef Before, After;
  Status State = Unchanged;
  /// An added or removed function differs in its counts.
  Difference Differs = Difference::None;
  bool CalleesDiffer = false; ///< Only if it is there on both sides.
  std::vector<Hunk> Hunks;    ///< See findHunks().

  FunctionRef latest() const { return After ? After : Before; }

  /// A function that is not there counts as all zeros.
  Counts before() const { return Before.counts(); }
  Counts after() const { return After.counts(); }
  int64_t delta(const Measure &M) const {
    return After.measure(M) - Before.measure(M);
  }
  OpcodeCounts opcodeChanges() const {
    return addOpcodes(after().Opcodes, before().Opcodes, -1);
  }

  std::vector<std::string> calleesGained() const;
  std::vector<std::string> calleesLost() const;

  /// Whether a scalar loop stands where a vector loop did. A vector loop that
  /// was unrolled away is no loss.
  bool lostVectorLoop() const;

  /// Whether the frame has at least doubled, and grown by 1 KiB.
  bool doublesStack() const;
};

struct Totals {
  Counts Before, After;

  Totals &operator+=(const Totals &Other) {
    Before += Other.Before;
    After += Other.After;
    return *this;
  }
};

Totals totalsOf(ArrayRef<Change> Changes);

/// One module before and after a pipeline.
struct ModuleChange : Origin {
  std::vector<PackedSummary> Before, After;
};

inline StringRef nameOf(Change::Status S) {
  constexpr llvm::StringLiteral Names[] = {"unchanged", "changed", "added",
                                           "removed"};
  return Names[S];
}

} // namespace irsummary

#endif // IRSUMMARY_MODEL_CHANGE_H

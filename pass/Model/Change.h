//===- Change.h - A function before and after -------------------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_CHANGE_H
#define IRSUMMARY_MODEL_CHANGE_H

#include "Model/Hunk.h"
#include "Model/Summary.h"

namespace irsummary {

/// A function within a ModuleSummary, which must outlive it.
struct FunctionRef {
  const Summary *Function = nullptr;
  const Origin *From = nullptr;

  explicit operator bool() const { return Function; }
  const Summary *operator->() const { return Function; }
  const Summary &operator*() const { return *Function; }
};

/// A function of the new build, and the old ones that it may have come from.
struct Ancestry {
  FunctionRef After;
  SmallVector<FunctionRef, 1> Candidates;
};

/// The same function in two builds. One side is null if it is not there.
struct Change {
  enum Status { Unchanged, Changed, Added, Removed };

  FunctionRef Before, After;
  Status State = Unchanged;
  /// An added or removed function differs in its counts.
  Difference Differs = Difference::None;
  /// Symbols, for a function that has changed.
  std::vector<std::string> CalleesGained, CalleesLost;
  std::vector<Hunk> Hunks; ///< See findHunks().
  /// Where Before and After are not the whole story: there is an entry for each
  /// differing copy of an inline function, or one if the pairing is in doubt.
  std::vector<Ancestry> Alternatives;

  FunctionRef latest() const { return After ? After : Before; }

  /// A function that is not there counts as all zeros.
  const Counts &before() const { return countsOf(Before); }
  const Counts &after() const { return countsOf(After); }
  int64_t delta(const Measure &M) const {
    return M.of(after()) - M.of(before());
  }
  OpcodeCounts opcodeChanges() const {
    return addOpcodes(after().Opcodes, before().Opcodes, -1);
  }

  /// Whether a scalar loop stands where a vector loop did. A vector loop that
  /// was unrolled away is no loss.
  bool lostVectorLoop() const {
    return State == Changed && After->VectorLoops < Before->VectorLoops &&
           After->ScalarLoops > Before->ScalarLoops;
  }

  /// Whether the frame has at least doubled, and grown by 1 KiB.
  bool doublesStack() const {
    return State == Changed &&
           int64_t(After->StackBytes) - Before->StackBytes >=
               std::max<int64_t>(Before->StackBytes, 1024);
  }

private:
  static const Counts &countsOf(FunctionRef F) {
    static const Counts Nothing;
    return F ? *F : Nothing;
  }
};

/// One module before and after a pipeline.
struct ModuleChange : Origin {
  std::vector<Summary> Before, After;
};

inline StringRef nameOf(Change::Status S) {
  constexpr llvm::StringLiteral Names[] = {"unchanged", "changed", "added",
                                           "removed"};
  return Names[S];
}

} // namespace irsummary

#endif // IRSUMMARY_MODEL_CHANGE_H

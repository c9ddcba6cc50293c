//===- ChangedLines.h - What became of each line of a diff ------*- C++ -*-===//
//
// A hunk shows a moved or edited instruction as one '-' and one '+' line. This
// finds which belong together, from the text alone.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_COMPARE_HUNKS_CHANGEDLINES_H
#define IRSUMMARY_COMPARE_HUNKS_CHANGEDLINES_H

#include "Model/Hunk.h"
#include "Support/LLVM.h"
#include <vector>

namespace irsummary {

/// A '-' or '+' line. It borrows the text of its hunk.
struct ChangedLine {
  enum FateType {
    Replaced,    ///< It has no partner, or one with another opcode.
    Edited,      ///< Its partner differs in a flag, type, constant or the like.
    NewOperands, ///< Its partner differs only in the locals that it names.
    Moved        ///< Its partner does the same somewhere else.
  };

  StringRef Result; ///< "%x", or empty.
  StringRef Text;   ///< What follows the result.
  bool IsAdded;
  unsigned InHunk;
  unsigned InRun; ///< Lines with no context between them share a run.
  FateType Fate = Replaced;
  const ChangedLine *Partner = nullptr; ///< In the same vector.
};

/// The changed lines of one function's hunks, in order.
std::vector<ChangedLine> findChangedLines(ArrayRef<Hunk> Hunks);

enum class Mask { Locals, NamesAndConstants };

/// A hash of each token of \p Text. All that \p Masked covers hash alike.
SmallVector<uint64_t, 32> hashTokens(StringRef Text, Mask Masked);

/// One hash for a sequence of them.
uint64_t hashAll(ArrayRef<uint64_t> Hashes);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_HUNKS_CHANGEDLINES_H

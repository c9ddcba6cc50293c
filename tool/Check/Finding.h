//===- Finding.h - One thing that check has found ---------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_FINDING_H
#define IRSUMMARY_TOOL_CHECK_FINDING_H

#include "Model/Change.h"
#include <optional>

namespace irsummary {

struct Place {
  std::string File;              ///< Empty for the whole build.
  unsigned Line = 0, Column = 0; ///< 0 if unknown.

  /// "codec.c:70:9", or as much of that as is known. Printable.
  std::string str() const;
};

/// Texts are printable.
struct Finding {
  struct Note {
    Place At;
    std::string Text;
  };

  Change Function; ///< Has no sides for the total.
  std::string Rule;
  bool IsError = true;
  Place At = {};
  std::string Message = {};
  std::vector<Note> Notes = {};
  /// The count that is nearest to what was found.
  Measure What = {};

  /// The function in which the fault lies, if that is a callee or was inlined.
  std::string Cause = {};
  bool IsInlined = false;
  /// Whether it may be no more than a choice of the inliner.
  bool MayBeInlining = false;
  /// Equal for the findings that one cause has in several functions. Empty if
  /// this one stands alone.
  std::string CauseKey = {};
  /// The other functions whose findings this one stands for.
  std::vector<std::string> AlsoIn = {};

  /// For the total.
  int64_t OldTotal = 0, NewTotal = 0;

  /// The line of a rules file that accepts it.
  std::string allowLine() const;
};

/// A finding of \p Rule in \p C, at the start of the function.
Finding findingIn(const Change &C, StringRef Rule, StringRef Metric);

/// Moves \p F to \p At, a location within its function: to the innermost part
/// of that which is the user's own code, and not a library's.
void moveTo(Finding &F, const Location &At);

/// Where moveTo() would put a finding.
Place placeOf(FunctionRef F, const Location &At);

inline bool overlap(ArrayRef<unsigned> A, ArrayRef<unsigned> B) {
  return llvm::any_of(
      A, [&](unsigned Index) { return llvm::is_contained(B, Index); });
}

/// The operation of the new side of \p C that is likeliest to be new, among
/// those that \p Fits accepts. Null if there is none, or no source map.
const SourceMap::Operation *
findNewOperation(const Change &C,
                 function_ref<bool(const SourceMap::Operation &)> Fits,
                 ArrayRef<unsigned> LikelyLoops = {});

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_FINDING_H

//===- FunctionFilter.h - Picks functions by name or glob -------*- C++ -*-===//

#ifndef IRSUMMARY_SUPPORT_FUNCTIONFILTER_H
#define IRSUMMARY_SUPPORT_FUNCTIONFILTER_H

#include "Support/LLVM.h"
#include "llvm/Support/GlobPattern.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace irsummary {

/// Picks the functions that any of its patterns matches, or all if it has none.
/// A pattern is tried on the symbol, the symbol without its build suffixes, and
/// the demangled name with and without signature and template arguments.
class FunctionFilter {
public:
  FunctionFilter() = default;
  explicit FunctionFilter(ArrayRef<std::string> Texts);

  /// What patterns are tried on. Dear, for it demangles \p Symbol.
  static SmallVector<std::string, 5> namesOf(StringRef Symbol);

  bool empty() const { return Patterns.empty(); }

  /// A pattern that is exactly some function's name, like "operator*", is not a
  /// glob. Call this for every function on offer before selecting any.
  void preferName(StringRef Symbol);

  bool matches(StringRef Symbol) const;
  bool matchesAnyOf(ArrayRef<std::string> Names) const;

  /// As matches(), and remembers which patterns have matched.
  bool select(StringRef Symbol);

  /// The patterns that select() has not matched.
  std::vector<std::string> unmatched() const;

private:
  struct Pattern {
    /// On the heap and shared between copies, because the glob borrows it.
    std::shared_ptr<const std::string> Text;
    std::optional<llvm::GlobPattern> Glob;
    bool Matched = false;

    bool matches(ArrayRef<std::string> Names) const;
  };
  std::vector<Pattern> Patterns;
};

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_FUNCTIONFILTER_H

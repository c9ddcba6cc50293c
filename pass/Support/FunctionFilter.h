//===- FunctionFilter.h - Picks functions by name or glob -------*- C++ -*-===//

#ifndef IRSUMMARY_SUPPORT_FUNCTIONFILTER_H
#define IRSUMMARY_SUPPORT_FUNCTIONFILTER_H

#include "Support/LLVM.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/GlobPattern.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace irsummary {

/// Picks the functions that any of its patterns matches, or all if it has none.
/// A pattern is tried on the symbol, the symbol without its build suffixes, and
/// the demangled name with and without signature, ABI tags and template
/// arguments.
class FunctionFilter {
public:
  FunctionFilter() = default;
  /// A pattern that is exactly the name of one of \p Candidates, such as
  /// "operator*", is not treated as a glob.
  explicit FunctionFilter(ArrayRef<std::string> Texts,
                          ArrayRef<StringRef> Candidates = {});

  bool empty() const { return Patterns.empty(); }

  /// Thread-safe, but may demangle \p Symbol on every call.
  bool matches(StringRef Symbol) const;

  /// The positions of the patterns that match \p Symbol, which then no longer
  /// count as unmatched. Demangles each symbol only once.
  SmallVector<unsigned> matchPatterns(StringRef Symbol);
  bool select(StringRef Symbol) {
    return empty() || !matchPatterns(Symbol).empty();
  }

  std::vector<std::string> unmatched() const;

private:
  struct Pattern {
    /// On the heap and shared between copies, because the glob borrows it.
    std::shared_ptr<const std::string> Text;
    std::optional<llvm::GlobPattern> Glob = {};
    bool NamesCandidate = false;
    bool Matched = false;
  };
  struct Match {
    unsigned Position;
    bool IsExact;
  };
  using Matches = SmallVector<Match, 1>;

  bool mayMatch(StringRef Symbol) const;
  Matches findMatches(StringRef Symbol) const;
  const Matches &cachedMatches(StringRef Symbol);
  bool counts(Match M) const {
    return M.IsExact || !Patterns[M.Position].NamesCandidate;
  }

  std::vector<Pattern> Patterns;
  /// Positions in Patterns. A rules file can name thousands of functions.
  llvm::StringMap<SmallVector<unsigned, 1>> ByText;
  std::vector<unsigned> Globs;
  /// If there are any, each symbol that matches holds one of these words.
  std::vector<std::string> RequiredWords;
  llvm::StringMap<Matches> Cache;
};

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_FUNCTIONFILTER_H

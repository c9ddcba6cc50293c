//===- Rules.h - What a function may not become -----------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_RULES_H
#define IRSUMMARY_TOOL_CHECK_RULES_H

#include "Model/Change.h"
#include <optional>

namespace irsummary {

/// A comparison such as "alloca == 0" or "instructions <= old + 10%".
class Rule {
public:
  static Expected<Rule> parse(StringRef Text);

  StringRef text() const { return Text; }
  const Measure &measure() const { return What; }
  bool usesOld() const { return UsesOld; }
  bool holds(int64_t Old, int64_t New) const;

private:
  std::string Text;
  Measure What;
  bool IfLess = false, IfEqual = false, IfGreater = false;
  bool UsesOld = false;
  /// The bound is old * Scale / Whole + Offset, in integers so that a value
  /// exactly on it is never rounded to the wrong side.
  static constexpr int64_t Whole = 10000;
  int64_t Scale = 0, Offset = 0;
};

/// The names of the default rules. See Defaults.h.
inline constexpr llvm::StringLiteral LoopWorkRule = "loop-work",
                                     VectorRule = "vector", StackRule = "stack",
                                     CalleeRule = "callee",
                                     DivisionRule = "division",
                                     LoopDepthRule = "loop-depth",
                                     GrowthRule = "growth";
/// What an allow line names to accept that a module is missing.
inline constexpr llvm::StringLiteral MissingRule = "missing";

/// A line of a rules file: what to do for the functions of a pattern.
struct ScopedRule {
  enum KindType {
    Compare, ///< Apply What.
    Default, ///< Apply the default rules, all as errors.
    Lenient, ///< The same, but those outside loops only warn.
    Allow,   ///< Accept the findings of the rule Allowed.
  };

  std::string Place;   ///< Where the user wrote it.
  std::string Pattern; ///< A function name or glob, or TotalPattern.
  KindType Kind = Default;
  std::optional<Rule> What = {};
  std::string Allowed = {};

  static constexpr llvm::StringLiteral TotalPattern = "TOTAL";
};

/// Parses "[PATTERN] RULE", where RULE can also be "default", "lenient" or
/// "allow RULE". Pattern is left empty if \p Line has none.
Expected<ScopedRule> parseScopedRule(StringRef Line, const Twine &Place);

/// Parses a pattern and a rule on each line, with # comments.
Expected<std::vector<ScopedRule>> parseRuleFile(StringRef Text, StringRef Path);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_RULES_H

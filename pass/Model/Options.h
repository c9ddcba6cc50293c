//===- Options.h - The options of the passes and the tool -------*- C++ -*-===//
//
// One table serves pass parameters, IR_SUMMARY and the command line.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_OPTIONS_H
#define IRSUMMARY_MODEL_OPTIONS_H

#include "Model/Metrics.h"
#include <optional>

namespace irsummary {

enum class Format { Text, JSON, Markdown, CSV, HTML };

struct FormatInfo {
  Format Value;
  StringRef Name, FileEnding;
  unsigned DefaultRows; ///< 0 for all. A page lists all, and draws this many.
  enum Reach { Everywhere, Tool, Views } OfferedIn;
};
inline constexpr FormatInfo AllFormats[] = {
    {Format::Text, "text", ".txt", 20, FormatInfo::Everywhere},
    {Format::JSON, "json", ".jsonl", 0, FormatInfo::Everywhere},
    {Format::Markdown, "markdown", ".md", 20, FormatInfo::Tool},
    {Format::CSV, "csv", ".csv", 0, FormatInfo::Tool},
    {Format::HTML, "html", ".html", 50, FormatInfo::Views},
};
inline const FormatInfo &infoOf(Format As) {
  return *llvm::find_if(AllFormats, [&](auto &F) { return F.Value == As; });
}

enum class Grouping { Function, Template, File, Opcode };

/// The places that take options, as bits.
enum Place : unsigned {
  SummaryPassPlace = 1 << 0,
  DiffPassPlace = 1 << 1,
  TracePassPlace = 1 << 2,
  HostPlace = 1 << 3, ///< IR_SUMMARY, together with one of the above.
  ShowPlace = 1 << 4,
  TopPlace = 1 << 5,
  DiffPlace = 1 << 6,
  TracePlace = 1 << 7,
  CheckPlace = 1 << 8,
  RecordPlace = 1 << 9,
  GraphPlace = 1 << 10,
};

struct Options {
  Format As = Format::Text;
  std::string Output;
  std::vector<std::string> Functions;
  std::string Label;
  bool Brief = false;
  Measure Sort;
  std::optional<unsigned> Limit;
  bool LiftOptNone = false;

  // In IR_SUMMARY alone.
  std::string Root;

  // In the tool alone.
  Grouping By = Grouping::Function;
  std::string Passes;
  std::optional<std::string> OldFlags, NewFlags;
  std::optional<bool> LinkStage;
  std::vector<std::string> Rules, RuleFiles;
  bool Trace = false;
  unsigned Jobs = 0;
  std::string Module;
  unsigned Timeout = 20; ///< For Graphviz, in seconds.

  /// How many rows to show.
  size_t rowLimit() const;

  /// Sets the option \p Name, which must be one that \p Where takes.
  Error set(StringRef Name, std::optional<StringRef> Value, unsigned Where);

  /// Parses "a=1;b".
  static Expected<Options> parse(StringRef Text, unsigned Where);
};

struct OptionInfo {
  StringRef Name;
  StringRef ValueName; ///< Empty for a flag.
  unsigned Places;
  StringRef Help;
  Error (*Set)(Options &, StringRef Value);
};

/// The options that any of the places in \p Where takes.
std::vector<OptionInfo> optionsOf(unsigned Where);

} // namespace irsummary

#endif // IRSUMMARY_MODEL_OPTIONS_H

//===- ViewCommand.h - A subcommand that reads inputs and shows them ------===//

#ifndef IRSUMMARY_TOOL_COMMANDS_VIEWCOMMAND_H
#define IRSUMMARY_TOOL_COMMANDS_VIEWCOMMAND_H

#include "Commands/Command.h"
#include "Html/Page.h"
#include "Input/Loader.h"
#include "Platform/ResultFile.h"
#include "Report/Ranking.h"

namespace irsummary {

enum class Format { Text, JSON, Markdown, CSV, HTML, GitHub };

/// A command's result in each form. Only the one that is asked for gets made.
struct Result {
  /// For people, as text or Markdown.
  std::function<std::vector<Table>()> Tables;
  /// If set, these take the place of the tables.
  std::function<void(raw_ostream &, const Style &)> Text;
  std::function<void(raw_ostream &)> Markdown;
  std::function<void(raw_ostream &)> Annotations; ///< For GitHub.
  std::function<void(raw_ostream &)> Records;
  std::function<Table()> Data; ///< For CSV.
  std::function<Page()> Report;
  /// The subcommand that a page suggests for a function whose graph it lacks.
  StringRef GraphSubcommand = "graph";
  /// What a file in an output folder is named after.
  std::string Subject = "ir-summary";
  /// Whether it replaces an existing file even after an error.
  bool StatesItsGaps = false;
};

class ViewCommand : public Command {
public:
  std::vector<std::string> defaultPaths() const override {
    return Inputs.Database.empty() ? Words() : Words{Inputs.Database};
  }

protected:
  /// Adds --output and the options of Inputs.
  void addInputOptions(OptionTable &Table);
  void addFormatOption(OptionTable &Table, ArrayRef<Format> Offered);
  void addTimeoutOption(OptionTable &Table);
  /// Adds all of the above, and the options of Rank.
  void addViewOptions(OptionTable &Table, bool OfTrace = false);

  /// Adds --ir.
  void addIROption(OptionTable &Table, StringRef Help);
  /// Fails if the chosen format has no place for instructions.
  Error checkIROption() const;
  /// Reports those of \p Functions that came without their instructions.
  void reportMissingIR(ArrayRef<FunctionRef> Functions);

  /// Says once how to get any locations or reasons that \p Functions lack.
  void noteSourceGaps(ArrayRef<FunctionRef> Functions);

  /// What a graph of a function shows.
  static constexpr Detail ForGraphs = {/*Fingerprint=*/false,
                                       /*Structure=*/true,
                                       /*Listing=*/false, /*Source=*/true};

  /// Reads the functions that --function picks. The options override
  /// Fingerprint, Callees and Listing in \p Level. Fails if the functions lack
  /// the measure that ranks them.
  Expected<std::vector<ModuleSummary>> readFunctions(Detail Level);

  /// How many rows to show in the chosen format.
  size_t rows() const;

  /// Writes \p R in the chosen format, with the notes so far where it has a
  /// place for them.
  Error publish(const Result &R);
  /// For when no function was selected: an earlier --output file must not pass
  /// for the result.
  Error publishNothing();
  Error write(Printer Print, const Result &R = {});

  InputOptions Inputs{Paths, Trailing};
  Loader Load{Inputs, Log};
  Format As = Format::Text;
  std::string Output;
  Ranking Rank;
  bool ShowIR = false;
  unsigned Timeout = 20; ///< For Graphviz, in seconds.

private:
  Page finishPage(const Result &R);
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_COMMANDS_VIEWCOMMAND_H

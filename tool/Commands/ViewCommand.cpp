//===- ViewCommand.cpp - A subcommand that reads inputs and shows them ----===//

#include "Commands/ViewCommand.h"
#include "Html/Graphs.h"
#include "Platform/Programs.h"
#include "Report/SourceGaps.h"
#include "Support/Files.h"
#include "Support/Text.h"
#include "Views/CSV.h"
#include "Views/Markdown.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

namespace {
struct FormatInfo {
  StringRef Name, FileEnding;
  unsigned DefaultRows; ///< 0 for all. A page lists all, and draws this many.
};
} // namespace

/// In the order of Format.
static constexpr FormatInfo Formats[] = {
    {"text", ".txt", Ranking::UsualRows},
    {"json", ".jsonl", 0},
    {"markdown", ".md", Ranking::UsualRows},
    {"csv", ".csv", 0},
    {"html", ".html", 50},
    {"github", ".txt", 0}};

static const FormatInfo &infoOf(Format As) {
  return Formats[static_cast<int>(As)];
}

void ViewCommand::addInputOptions(OptionTable &Table) {
  Table.add("output", "FILE", "write to FILE (also -o)", Output);
  Inputs.addOptions(Table);
}

void ViewCommand::addFormatOption(OptionTable &Table,
                                  ArrayRef<Format> Offered) {
  std::vector<std::pair<StringRef, Format>> Choices;
  for (Format One : Offered)
    Choices.emplace_back(infoOf(One).Name, One);
  Table.addChoice("format", "FORMAT", join(make_first_range(Choices), ", "), As,
                  Choices);
}

void ViewCommand::addTimeoutOption(OptionTable &Table) {
  Table.add("timeout", "SECONDS", "stop Graphviz after this long (20)",
            Timeout);
}

void ViewCommand::addViewOptions(OptionTable &Table, bool OfTrace) {
  addFormatOption(Table, {Format::Text, Format::JSON, Format::Markdown,
                          Format::CSV, Format::HTML});
  addInputOptions(Table);
  Rank.addOptions(Table, OfTrace);
  addTimeoutOption(Table);
}

void ViewCommand::addIROption(OptionTable &Table, StringRef Help) {
  Table.addFlag("ir", Help, ShowIR);
}

Error ViewCommand::checkIROption() const {
  if (ShowIR && (As == Format::CSV || As == Format::HTML))
    return makeError("--ir needs the format text, json or markdown; the page "
                     "of a diff or trace has hunks anyway");
  return Error::success();
}

void ViewCommand::reportMissingIR(ArrayRef<FunctionRef> Functions) {
  SetVector<StringRef> Modules;
  for (FunctionRef F : Functions)
    if (ShowIR && F && !F->IR)
      Modules.insert(F.From->Module);
  if (!Modules.empty())
    Log.error(
        "the saved records of " +
        listSome(std::vector<std::string>(Modules.begin(), Modules.end()), 3) +
        " hold no instructions; give the IR, or record the build with "
        "--keep-ir");
}

void ViewCommand::noteSourceGaps(ArrayRef<FunctionRef> Functions) {
  SourceGaps Gaps;
  for (FunctionRef F : Functions)
    if (F)
      Gaps.add(F.unpack());
  Log.notes(Gaps.notes());
}

Expected<std::vector<ModuleSummary>> ViewCommand::readFunctions(Detail Level) {
  Level.Fingerprint = Level.Callees = As == Format::JSON;
  Level.Listing = ShowIR;
  auto Modules = Load.readSelectedFunctions(Level);
  if (Modules && !Modules->empty())
    if (Error E = Rank.By.requireKnownIn(
            Modules->front().Functions.front().metrics(), Inputs.names()))
      return E;
  return Modules;
}

size_t ViewCommand::rows() const { return Rank.rows(infoOf(As).DefaultRows); }

Page ViewCommand::finishPage(const Result &R) {
  Page P = R.Report();
  addGraphs(P, {Timeout, Inputs.jobs()}, Log);
  append_range(P.Notes, Log.lines());

  // The command repeats the options that decide which code is read.
  const StringRef Repeated[] = {"passes", "old",          "new",    "label",
                                "stage",  "lift-optnone", "plugin", "build"};
  P.CommandStart = ("ir-summary " + R.GraphSubcommand).str();
  for (const std::string &Path : Paths)
    P.CommandStart += " " + quoteForShell(Path);
  for (const auto &[Name, Value] : Given)
    if (is_contained(Repeated, Name))
      P.CommandStart +=
          " --" + Name + (Value.empty() ? "" : "=" + quoteForShell(Value));
  P.CommandTakesModule = R.GraphSubcommand == "graph";
  P.CommandEnd = P.CommandTakesModule ? "-o function.svg"
                                      : "--format=html -o function.html";
  if (!Trailing.empty())
    P.CommandEnd += " -- " + join(map_range(Trailing, quoteForShell), " ");
  return P;
}

Error ViewCommand::publish(const Result &R) {
  // Graphviz runs before the output file is begun.
  Page P = As == Format::HTML ? finishPage(R) : Page();
  auto Print = [&](raw_ostream &OS, const Style &Look) {
    switch (As) {
    case Format::Text:
      return R.Text ? R.Text(OS, Look) : renderText(OS, R.Tables(), Look);
    case Format::JSON:
      return R.Records(OS);
    case Format::Markdown:
      return R.Markdown ? R.Markdown(OS)
                        : renderMarkdown(OS, R.Tables(), Log.lines());
    case Format::CSV:
      return renderCSV(OS, R.Data());
    case Format::HTML:
      return writePage(OS, P);
    case Format::GitHub:
      return R.Annotations(OS);
    }
  };
  return write(Print, R);
}

Error ViewCommand::publishNothing() {
  if (isFolderPath(Output))
    return Error::success();
  return write([](raw_ostream &, const Style &) {});
}

Error ViewCommand::write(Printer Print, const Result &R) {
  return ResultFile{Output, R.Subject, infoOf(As).FileEnding, Load.FilesRead,
                    Log.hasErrors() && !R.StatesItsGaps}
      .write(Print);
}

} // namespace irsummary

//===- Fuzzer.cpp - libFuzzer on the parsers that we wrote ----------------===//
//
// Run by scripts/fuzz. FUZZ_TARGET picks options, rules, records or names.
//
//===----------------------------------------------------------------------===//

#include "Check/Rules.h"
#include "Input/RecordReader.h"
#include "Passes/PassOptions.h"
#include "Report/DiffView.h"
#include "Report/RecordWriter.h"
#include "Report/Shorten.h"
#include "Report/SourceView.h"
#include "Report/SummaryText.h"
#include "Support/RustNames.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace irsummary;

static void require(bool Holds) {
  if (!Holds)
    std::abort();
}

static void fuzzOptions(StringRef Text) {
  PassOptions Opts;
  OptionTable Table;
  Opts.addOptions(Table, {ReportKind::Summary, ReportKind::Trace});
  if (!errorToBool(Table.parse(Text)))
    FunctionFilter(Opts.Functions).select("_ZN2ns1fIiEEvT_");
}

static void fuzzRules(StringRef Text) {
  Expected<std::vector<ScopedRule>> Rules = parseRuleFile(Text, "rules");
  if (!Rules)
    return consumeError(Rules.takeError());
  for (const ScopedRule &R : *Rules)
    if (R.What)
      R.What->holds(UINT32_MAX, UINT32_MAX);
}

static std::string textOf(const Summary &S) {
  TextBuffer Text;
  printSummary(Text, S, S.Body.get());
  return Text.str().str();
}

constexpr Detail Whole{/*Fingerprint=*/true, /*Structure=*/true,
                       /*Listing=*/false, /*Source=*/true};

/// What is accepted can be shown, and reads back the same once saved.
static void fuzzRecords(StringRef Text) {
  Expected<ParsedRecord> Record = parseRecord(Text, Whole);
  if (!Record)
    return consumeError(Record.takeError());
  const auto *F = std::get_if<FunctionRecord>(&Record->Content);
  if (!F)
    return;
  std::string Saved;
  raw_string_ostream OS(Saved);
  writeRecord(OS, Record->From, F->Function);
  Expected<ParsedRecord> Again = parseRecord(Saved, Whole);
  require(Again && textOf(std::get<FunctionRecord>(Again->Content).Function) ==
                       textOf(F->Function));

  sourceTable(F->Function, /*Rows=*/2);
  ModuleSummary M{Record->From, {F->Function}};
  renderText(nulls(),
             diffTables("title", Diff({}, M, Measure()), 1, /*InFull=*/true),
             {/*Width=*/40});
}

static void fuzzNames(StringRef Text) {
  // LLVM's own demanglers are not ours to fuzz.
  if (isRustSymbol(Text) && startsWith(Text, "_ZN")) {
    stableName(Text);
    templateName(Text);
    isClone(Text);
  }
  std::string Name = printable(demangleLegacyRust(Text));
  require(printable(Name) == Name);
  constexpr size_t Width = 20;
  for (const std::string &Short :
       shorten({Name, Name + "<a>", printable(Text)}, Width))
    require(columnsOf(Short) <= Width);
}

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  static auto *const Target =
      StringSwitch<void (*)(StringRef)>(std::getenv("FUZZ_TARGET"))
          .Case("options", fuzzOptions)
          .Case("rules", fuzzRules)
          .Case("records", fuzzRecords)
          .Default(fuzzNames);
  Target({Data, Size});
  return 0;
}

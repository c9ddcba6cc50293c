//===- Fuzzer.cpp - libFuzzer on the parsers that we wrote ----------------===//
//
// Run by scripts/fuzz. FUZZ_TARGET picks one of the functions below.
//
//===----------------------------------------------------------------------===//

#include "Check/Check.h"
#include "Check/Rules.h"
#include "Input/CompileDatabase.h"
#include "Input/RecordStream.h"
#include "Model/Experiment.h"
#include "Model/JobRequest.h"
#include "Passes/PassOptions.h"
#include "Report/DiffView.h"
#include "Report/RecordWriter.h"
#include "Report/Shorten.h"
#include "Report/SourceView.h"
#include "Report/SummaryText.h"
#include "Report/TraceView.h"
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

static Contents readAll(StringRef Text) {
  WantedDetail Wanted;
  Wanted.Level.Structure = Wanted.Level.Source = Wanted.Level.Work = true;
  Wanted.Steps.emplace();
  return readRecords("input", Text, /*RestFD=*/-1, Wanted, /*Threads=*/1);
}

/// What is accepted can be shown and compared, and reads back the same once
/// saved.
static void fuzzRecords(StringRef Text) {
  Contents Found = readAll(Text);
  passTables("title", TraceDigest(Measure(), Found.Traces), /*Rows=*/2);
  for (const ModuleSummary &M : Found.Modules)
    for (PackedSummary F : M.Functions) {
      Summary S = F.unpack();
      Contents Again =
          readAll(printed([&](raw_ostream &OS) { writeRecord(OS, M, S); }));
      require(Again.Errors.empty() &&
              textOf(Again.Modules.front().Functions.front().unpack()) ==
                  textOf(S));
      sourceTable(S, /*Rows=*/2);
    }

  ArrayRef<ModuleSummary> All = Found.Modules;
  Diff D(All.take_front(All.size() / 2), All.drop_front(All.size() / 2),
         Measure());
  renderText(nulls(), diffTables("title", D, 1, /*InFull=*/true),
             {/*Width=*/40});
  check(D, {}, ScopedRule{"rules", "*", ScopedRule::Default});
}

static void fuzzDatabase(StringRef Text) {
  Words Skipped;
  consumeError(
      parseDatabase(Text, "compile_commands.json", Skipped).takeError());
}

/// What the tool and the plugin tell each other reads back the same.
template <typename T> static void fuzzMessage(StringRef Text) {
  Expected<T> Message = T::decode(Text);
  if (!Message)
    return consumeError(Message.takeError());
  require(cantFail(T::decode(Message->encode())).encode() == Message->encode());
}

static void fuzzMessages(StringRef Text) {
  fuzzMessage<JobRequest>(Text);
  fuzzMessage<Experiment>(Text);
  fuzzMessage<PassList>(Text);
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
          .Case("database", fuzzDatabase)
          .Case("messages", fuzzMessages)
          .Default(fuzzNames);
  Target({Data, Size});
  return 0;
}

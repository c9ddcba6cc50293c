//===- TraceView.cpp - What each pass did ---------------------------------===//

#include "Report/TraceView.h"
#include "Report/Cells.h"
#include "Report/RecordWriter.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

using Row = Table::Row;
using Column = Table::Column;
using PlacedStep = TraceDigest::PlacedStep;

/// What became of the function, if more than a change of size.
static std::string eventOf(const Step &S) {
  if (!S.OtherName.empty())
    return (S.After ? "renamed from " : "renamed to ") +
           displayName(S.OtherName);
  if (!S.Before)
    return "created";
  if (!S.After)
    return isInliner(S.PassClass) ? "inlined away" : "deleted";
  // Inlining and unswitching only copy a loop that was vector code already.
  bool Copies =
      isInliner(S.PassClass) || (S.delta(&Metrics::Loops) > 0 &&
                                 !StringRef(S.PassClass).contains("Vectoriz"));
  return S.delta(&Metrics::VectorLoops) > 0 && !Copies ? "vectorised" : "";
}

std::string describeStep(const Step &S) {
  std::vector<std::string> Parts = {eventOf(S)};
  if (!S.Before || !S.After)
    return Parts.front();
  auto AddChanged = [&](auto Wanted) {
    for (const MetricInfo &Info : AllMetrics)
      if (S.delta(Info.Field) && Wanted(Info.Field))
        Parts.push_back(Info.Label.str() + " " +
                        fromTo(*S.Before.*Info.Field, *S.After.*Info.Field));
  };
  AddChanged([](auto Field) {
    return Field == &Metrics::Loops || Field == &Metrics::VectorLoops ||
           Field == &Metrics::Divisions;
  });
  Parts.push_back(describeOpcodes(S.OpcodeChanges, 4));
  if (S.OpcodeChanges.empty() && Parts.size() == 2)
    AddChanged([](auto) { return true; });
  return joinParts(Parts, "  ");
}

/// A step holds an opcode's change but not its count.
static std::string sizeOf(const Step &S, const Measure &By) {
  Measure Shown = By.isOpcode() ? Measure() : By;
  return itostr(Shown.of(S.Before.value_or(Metrics()), {})) + " -> " +
         itostr(Shown.of(S.After.value_or(Metrics()), {}));
}

static std::vector<Column> stepColumns(const Measure &By, Column Last) {
  return {{"pass", Column::Text},
          {(By.isOpcode() ? Measure() : By).label().str()},
          {By.isOpcode() ? By.label().str() : "change"},
          std::move(Last)};
}

static Table passTable(StringRef Title, const TraceDigest &Digest,
                       const Options &Opts) {
  std::vector<PassEffect> Ranked = Digest.rankedPasses();
  auto [Rest, Others] = Digest.idlePasses();
  Table T;
  if (Ranked.empty()) {
    T.Title.Text =
        (Title + ": no change in " + plural(Rest.Runs, "pass run")).str();
    return T;
  }
  T.Title.Text = (Title + ": " + Opts.Sort.label() + " by pass").str();
  T.Columns = {{"grew"}, {"shrank"}, {"net"}};
  std::vector<size_t> Companions;
  for (const MetricInfo &Info : AllMetrics)
    if (Info.Key != Opts.Sort.key() &&
        is_contained(
            ArrayRef<StringRef>{"instructions", "blocks", "phis", "loops"},
            Info.Key)) {
      Companions.push_back(&Info - AllMetrics);
      T.Columns.push_back({Info.Label.str(), Column::Number, true});
    }
  append_range(T.Columns,
               ArrayRef<Column>{{"ran"}, {"changes"}, {"pass", Column::Text}});

  auto Add = [&](const PassEffect &E, std::string Name, Row::Tone Reads) {
    Row R{{withSign(E.Growth), withSign(-E.Shrinkage),
           withSign(E.Growth - E.Shrinkage)},
          "",
          Reads};
    for (size_t Index : Companions)
      R.Cells.push_back(withSign(E.Net[Index]));
    // The runs of a trace that was cut short are not known.
    R.Cells.push_back(E.Runs ? utostr(E.Runs) : "?");
    R.Cells.push_back(utostr(E.Steps));
    R.Cells.push_back(std::move(Name));
    T.Rows.push_back(std::move(R));
  };
  PassEffect All = Rest;
  for (const PassEffect &E : Ranked) {
    All += E;
    if (T.Rows.size() < Opts.rowLimit()) {
      Add(E, E.Pass, Row::Plain);
    } else {
      Rest += E;
      ++Others;
    }
  }
  if (Others)
    Add(Rest, plural(Others, "other"), Row::Plain);
  Add(All, "TOTAL", Row::Total);
  return T;
}

static bool spansModules(ArrayRef<PlacedStep> Steps) {
  return any_of(Steps,
                [&](auto &S) { return S.Module != Steps.front().Module; });
}

static Table largestTable(ArrayRef<PlacedStep> Steps, const Measure &By) {
  Table T;
  T.Title.Text = "largest steps";
  T.Columns = stepColumns(By, {"function", Column::Name});
  for (const PlacedStep &S : Steps)
    T.Rows.push_back(
        {{S.Pass, sizeOf(S, By), withSign(S.delta(By)), displayName(S.Name)},
         joinParts({eventOf(S), spansModules(Steps) ? printable(S.Module) : ""},
                   ", ")});
  return T;
}

static std::vector<Table>
lifeTables(StringRef Title, ArrayRef<PlacedStep> Steps, const Measure &By) {
  std::vector<Table> Tables;
  std::map<std::pair<StringRef, StringRef>, size_t> Places;
  bool NameModules = spansModules(Steps);
  for (const PlacedStep &S : Steps) {
    auto [Place, IsNew] = Places.try_emplace({S.Module, S.Name}, Tables.size());
    if (IsNew) {
      Table &T = Tables.emplace_back();
      T.Title = {(NameModules ? printable(S.Module) : Title.str()) +
                     ": function ",
                 displayName(S.Name)};
      T.Columns = stepColumns(By, {"how", Column::Text});
    }
    Tables[Place->second].Rows.push_back(
        {{S.Pass, sizeOf(S, By), withSign(S.delta(By)), describeStep(S)}});
  }
  return Tables;
}

std::vector<Table> traceTables(StringRef Title, const TraceDigest &Digest,
                               const Options &Opts) {
  if (!Digest.allSteps().empty())
    return lifeTables(Title, Digest.allSteps(), Opts.Sort);
  std::vector<Table> Tables = {passTable(Title, Digest, Opts)};
  if (!Digest.largestSteps().empty())
    Tables.push_back(largestTable(Digest.largestSteps(), Opts.Sort));
  return Tables;
}

static Table passData(const TraceDigest &Digest, size_t Limit) {
  Table T;
  T.Columns = {
      {"pass", Column::Text}, {"runs"}, {"changes"}, {"grew"}, {"shrank"}};
  addMetricColumns(T, "_net");
  for (const PassEffect &E : Digest.rankedPasses()) {
    if (T.Rows.size() == Limit)
      break;
    T.Rows.push_back({{E.Pass, utostr(E.Runs), utostr(E.Steps),
                       itostr(E.Growth), itostr(E.Shrinkage)}});
    for (int64_t Net : E.Net)
      T.Rows.back().Cells.push_back(itostr(Net));
  }
  return T;
}

static Table stepData(ArrayRef<PlacedStep> Steps) {
  Table T;
  addIdentityColumns(T);
  append_range(T.Columns, ArrayRef<Column>{{"run"}, {"pass", Column::Text}});
  addMetricColumns(T, "_before");
  addMetricColumns(T, "_after");
  T.Columns.push_back({"opcode_changes", Column::Text});
  for (const PlacedStep &S : Steps) {
    Row &R = T.Rows.emplace_back();
    Origin From;
    From.Module = S.Module;
    addIdentity(R, From, S.Name);
    R.Cells.push_back(utostr(S.Run));
    R.Cells.push_back(S.Pass);
    addMetrics(R, S.Before ? &*S.Before : nullptr);
    addMetrics(R, S.After ? &*S.After : nullptr);
    R.Cells.push_back(describeOpcodes(S.OpcodeChanges, SIZE_MAX));
  }
  return T;
}

void writeTrace(raw_ostream &OS, StringRef Title, ArrayRef<ModuleTrace> Traces,
                const Options &Opts, const Style &Look) {
  if (Opts.As == Format::JSON) {
    for (const ModuleTrace &T : Traces) {
      for (const Step &S : T.Steps)
        writeRecord(OS, T, S);
      if (T.Totals)
        writeRecord(OS, T, *T.Totals);
    }
    return;
  }
  TraceDigest Digest(Opts);
  for (const ModuleTrace &T : Traces)
    Digest.add(T);
  if (Opts.As != Format::CSV)
    render(OS, traceTables(Title, Digest, Opts), Opts.As, Look);
  else if (Opts.Functions.empty())
    renderCSV(OS, passData(Digest, Opts.rowLimit()));
  else
    renderCSV(OS, stepData(Digest.allSteps().take_front(Opts.rowLimit())));
}

} // namespace irsummary

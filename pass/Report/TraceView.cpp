//===- TraceView.cpp - What each pass did ---------------------------------===//

#include "Report/TraceView.h"
#include "Report/Cells.h"
#include "Report/HunkView.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/SetVector.h"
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
  // Other passes only copy or tidy a loop that was vector code already.
  bool Vectorizes = StringRef(S.PassClass).contains("Vectoriz");
  return Vectorizes && S.delta(&Metrics::VectorLoops) > 0 ? "vectorised" : "";
}

std::string describeStep(const Step &S) {
  std::vector<std::string> Parts = {eventOf(S)};
  if (!S.Before || !S.After)
    return Parts.front();
  if (S.Differs != Difference::Counts)
    return describeDepth(S.Differs).str();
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
  // Otherwise the opcodes already show that calls came or went.
  if (!S.delta(&Metrics::Calls))
    Parts.push_back(describeCallees(S.CalleesGained, S.CalleesLost));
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
                       size_t Rows) {
  const Measure &By = Digest.measure();
  std::vector<PassEffect> Ranked = Digest.rankedPasses();
  auto [Rest, Others] = Digest.idlePasses();
  Table T;
  if (Ranked.empty()) {
    T.Title.Text =
        (Title + ": no change in " + plural(Rest.Runs, "pass run")).str();
    return T;
  }
  T.Title.Text = (Title + ": " + By.label() + " by pass").str();
  T.Columns = {{"grew"}, {"shrank"}, {"net"}};
  std::vector<size_t> Companions;
  for (const MetricInfo &Info : AllMetrics)
    if (Info.Key != By.key() &&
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
    if (T.Rows.size() < Rows) {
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

template <typename Placed> static bool spansModules(ArrayRef<Placed> Items) {
  return any_of(Items,
                [&](auto &I) { return I.Module != Items.front().Module; });
}

static Table largestTable(ArrayRef<PlacedStep> Steps, const Measure &By) {
  Table T;
  T.Title.Text = "largest steps";
  T.Columns = stepColumns(By, {"function", Column::Name});
  std::vector<StringRef> Symbols;
  std::vector<std::string> Names;
  for (const PlacedStep &S : Steps) {
    Symbols.emplace_back(S.Name);
    Names.push_back(displayName(S.Name));
  }
  std::vector<std::string> Hints = tellSymbolsApart(Symbols, Names);
  for (auto [S, Name, Hint] : zip(Steps, Names, Hints))
    T.Rows.push_back(
        {{S.Pass, sizeOf(S, By), withSign(S.delta(By)), Name},
         joinParts(
             {eventOf(S), Hint, spansModules(Steps) ? printable(S.Module) : ""},
             ", "),
         Row::Plain,
         {{S.Name, S.Module}}});
  return T;
}

std::vector<Table> passTables(StringRef Title, const TraceDigest &Digest,
                              size_t Rows) {
  std::vector<Table> Tables = {passTable(Title, Digest, Rows)};
  if (!Digest.largestSteps().empty())
    Tables.push_back(
        largestTable(Digest.largestSteps().take_front(Rows), Digest.measure()));
  return Tables;
}

std::vector<Table> timeTables(StringRef Title, const TimeDigest &Times,
                              size_t Rows) {
  PassTime All{"TOTAL", ""}, Rest;
  for (const PassTime &Time : Times.Passes) {
    All.Nanoseconds += Time.Nanoseconds;
    All.Runs += Time.Runs;
  }
  auto RowOf = [&](const PassTime &Time) {
    double Nanoseconds = Time.Nanoseconds;
    return Row{{decimal(Nanoseconds / 1e6),
                percent(Nanoseconds / std::max<int64_t>(All.Nanoseconds, 1)),
                utostr(Time.Runs), Time.Pass}};
  };

  Table Passes{{(Title + ": time by pass").str()},
               {{"ms"}, {"share"}, {"ran"}, {"pass", Column::Text}}};
  for (const PassTime &Time : Times.Passes)
    if (Passes.Rows.size() < Rows) {
      Passes.Rows.push_back(RowOf(Time));
    } else {
      Rest.Nanoseconds += Time.Nanoseconds;
      Rest.Runs += Time.Runs;
    }
  Rest.Pass = plural(Times.Passes.size() - Passes.Rows.size(), "other");
  if (Rest.Runs)
    Passes.Rows.push_back(RowOf(Rest));
  Passes.Rows.emplace_back(RowOf(All)).Reads = Row::Total;

  Table Pairs{{"slowest, with the function's size when the pass began"},
              Passes.Columns};
  append_range(Pairs.Columns,
               ArrayRef<Column>{{"instructions"}, {"function", Column::Name}});
  auto Slowest = ArrayRef<TimeDigest::PlacedTime>(Times.Pairs).take_front(Rows);
  bool NameModules = spansModules(Slowest);
  for (const TimeDigest::PlacedTime &Time : Slowest) {
    Row &R = Pairs.Rows.emplace_back(RowOf(Time));
    R.Cells.push_back(utostr(Time.Instructions));
    R.Cells.push_back(displayName(Time.Name));
    R.About = {{Time.Name, Time.Module}};
    R.Remark = NameModules ? printable(Time.Module) : "";
  }
  if (Slowest.empty())
    return {Passes};
  return {Passes, Pairs};
}

Table lifeTable(const Life &L, const Measure &By) {
  Table T;
  T.Columns = stepColumns(By, {"how", Column::Text});
  ArrayRef<const Decline *> Declines = L.Declines;
  auto AddDeclines = [&](unsigned Run) {
    for (; !Declines.empty() && Declines.front()->comesBefore(Run);
         Declines = Declines.drop_front())
      T.Rows.push_back(
          {{Declines.front()->Pass, "", "", Declines.front()->Text}});
  };
  for (ArrayRef<const Step *> Stretch : L.stretches()) {
    const Step &S = *Stretch.front();
    AddDeclines(S.Run);
    if (Stretch.size() == 1) {
      T.Rows.push_back(
          {{S.Pass, sizeOf(S, By), withSign(S.delta(By)), describeStep(S)}});
      continue;
    }
    SmallSetVector<StringRef, 8> Passes;
    for (const Step *Undone : Stretch)
      Passes.insert(Undone->Pass);
    T.Rows.push_back(
        {{"(" + plural(Stretch.size(), "step") + ")",
          itostr((By.isOpcode() ? Measure() : By).of(*S.Before, {})), "0",
          "undo one another: " + join(Passes, ", ")}});
  }
  AddDeclines(UINT_MAX);
  return T;
}

std::vector<Table> lifeTables(StringRef Title, ArrayRef<ModuleTrace> Traces,
                              const Measure &By) {
  bool NameModules =
      count_if(Traces, [](auto &T) { return !T.Steps.empty(); }) > 1;
  std::vector<Table> Tables;
  for (const ModuleTrace &Trace : Traces)
    for (const Life &L : livesIn(Trace)) {
      Tables.emplace_back(lifeTable(L, By)).Title = {
          (NameModules ? printable(Trace.displayName()) : Title.str()) +
              ": function ",
          displayName(L.symbol())};
      for (ArrayRef<const Step *> Stretch : L.stretches())
        if (const Step &S = *Stretch.front();
            Stretch.size() == 1 && !S.Hunks.empty()) {
          Table &T = Tables.emplace_back();
          T.Title.Text = "after " + S.Pass + " (" + sizeOf(S, Measure()) +
                         " instructions):";
          addHunks(T, S.Name, S.Hunks);
        }
    }
  return Tables;
}

} // namespace irsummary

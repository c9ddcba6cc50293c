//===- DiffView.cpp - What changed most, and how --------------------------===//

#include "Report/DiffView.h"
#include "Report/Cells.h"
#include "Report/HunkView.h"
#include "Report/SourceChanges.h"
#include "Report/SummaryText.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include <set>

using namespace llvm;

namespace irsummary {

using Row = Table::Row;
using Column = Table::Column;

static std::vector<FunctionLabel>
labelChanges(ArrayRef<const Change *> Changes) {
  std::vector<FunctionRef> Functions;
  for (const Change *C : Changes)
    Functions.push_back(C->latest());
  return labelFunctions(Functions);
}

/// Such as " (2 in counts, 5 in hints)"; empty if all differ in their counts.
static std::string tallyDepths(const Diff &D) {
  std::vector<std::string> Parts;
  bool OnlyCounts = true;
  for (auto Depth : {Difference::Counts, Difference::Code, Difference::Hints})
    if (size_t N = count_if(D.changed(), [&](const Change &C) {
          return C.State == Change::Changed && C.Differs == Depth;
        })) {
      Parts.push_back(utostr(N) + " in " + nameOf(Depth).str());
      OnlyCounts &= Depth == Difference::Counts;
    }
  return OnlyCounts ? "" : " (" + join(Parts, ", ") + ")";
}

static std::string tally(const Diff &D) {
  unsigned Counts[4] = {};
  for (const Change &C : D.Changes)
    ++Counts[C.State];
  std::vector<std::string> Parts;
  if (D.changed().empty())
    Parts.push_back("no change in " + plural(D.Changes.size(), "function"));
  else
    for (auto State :
         {Change::Changed, Change::Added, Change::Removed, Change::Unchanged})
      if (unsigned N = Counts[State])
        Parts.push_back((Parts.empty() ? plural(N, "function") : utostr(N)) +
                        " " + nameOf(State).str() +
                        (State == Change::Changed ? tallyDepths(D) : ""));
  if (D.Uncompared)
    Parts.push_back(utostr(D.Uncompared) + " not compared");
  return join(Parts, ", ");
}

std::string diffHeadline(StringRef Title, const Diff &D) {
  return (Title + ": " + tally(D)).str();
}

std::string remarkOn(const Change &C, const Measure &RankedBy) {
  if (C.State != Change::Changed)
    return nameOf(C.State).str();
  if (C.Differs != Difference::Counts)
    return describeDepth(C.Differs).str();
  if (C.lostVectorLoop())
    return "vector loop lost";
  if (C.After.metrics().VectorLoops > C.Before.metrics().VectorLoops)
    return "vectorised";
  if (C.delta(RankedBy))
    return "";
  if (!C.calleesGained().empty())
    return describeCallees(C.calleesGained(), {});
  if (OpcodeCounts Opcodes = C.opcodeChanges(); !Opcodes.empty())
    return describeOpcodes(Opcodes, 3);
  for (const MetricInfo &Info : AllMetrics)
    if (int64_t Delta = C.delta(Measure(Info)))
      return Info.Label.str() + " " + withSign(Delta);
  return describeCallees({}, C.calleesLost());
}

static Row::Tone toneOf(const Change &C, const Measure &RankedBy) {
  int64_t Delta = C.delta(RankedBy);
  if (C.lostVectorLoop())
    return Row::Bad;
  // Vector code is larger, and neither more nor less of it is good in itself.
  if (!Delta || C.after().VectorLoops != C.before().VectorLoops ||
      startsWith(RankedBy.key(), "vector"))
    return Row::Plain;
  return Delta > 0 ? Row::Bad : Row::Good;
}

static bool differsOnlyInHints(const Change &C) {
  return C.Differs == Difference::Hints;
}

static Table rankedTable(StringRef Title, const Diff &D,
                         ArrayRef<const Change *> Shown) {
  const Measure &By = D.RankedBy;
  Table T;
  T.Title.Text = diffHeadline(Title, D);
  if (D.changed().empty())
    return T;
  std::vector<Measure> Companions =
      companionsOf(By, {"instructions", "blocks", "loops", "phis"});
  T.Columns = {{By.label().str()}, {"change"}, {"%"}};
  for (const Measure &M : Companions)
    T.Columns.push_back({M.label().str(), Column::Number, true});
  T.Columns.push_back({"function", Column::Name});

  auto Add = [&](const Counts &Before, const Counts &After, std::string Name,
                 std::string Remark, Row::Tone Reads) {
    int64_t Old = By.of(Before), New = By.of(After);
    Row R{{itostr(Old) + " -> " + itostr(New), withSign(New - Old),
           percentChange(Old, New)},
          std::move(Remark),
          Reads};
    for (const Measure &M : Companions)
      R.Cells.push_back(fromTo(M.of(Before), M.of(After)));
    R.Cells.push_back(std::move(Name));
    T.Rows.push_back(std::move(R));
  };
  std::vector<FunctionLabel> Labels = labelChanges(Shown);
  for (auto [C, Label] : zip(Shown, Labels))
    Add(C->before(), C->after(), Label.Name,
        joinParts({remarkOn(*C, By), Label.Remark}, ", "), toneOf(*C, By));

  ArrayRef<Change> Rest = D.changed().drop_front(Shown.size());
  ArrayRef<Change> Hidden = Rest.take_until(differsOnlyInHints),
                   InHints = Rest.drop_front(Hidden.size());
  if (auto [Before, After] = totalsOf(InHints); !InHints.empty())
    Add(Before, After, plural(InHints.size(), "function"),
        describeDepth(Difference::Hints).str(), Row::Plain);
  Totals Others = totalsOf(Hidden);
  Others += D.OfUnchanged;
  if (size_t N = D.Changes.size() - Shown.size() - InHints.size())
    Add(Others.Before, Others.After, plural(N, "other"),
        Hidden.empty() ? "unchanged"
                       : utostr(Hidden.size()) + " of them differ" +
                             (Hidden.size() > 1 ? "" : "s"),
        Row::Plain);
  Add(D.Total.Before, D.Total.After, "TOTAL", "", Row::Total);
  return T;
}

namespace {
/// A kind of change that matters more than its size says.
struct Callout {
  StringRef What;
  unsigned Metrics::*Field;
  Row::Tone Reads;
  bool (*Applies)(const Change &C, int64_t Delta);

  bool appliesTo(const Change &C) const {
    return C.State == Change::Changed && C.Differs == Difference::Counts &&
           Applies(C, int64_t(C.After.metrics().*Field) -
                          C.Before.metrics().*Field);
  }
};
} // namespace

/// Vectorising leaves extra loops behind, which are not worth reporting.
static bool sameVectorLoops(const Change &C) {
  return C.Before.metrics().VectorLoops == C.After.metrics().VectorLoops;
}

static constexpr Callout Callouts[] = {
    {"vector loops lost", &Metrics::VectorLoops, Row::Bad,
     [](const Change &C, int64_t) { return C.lostVectorLoop(); }},
    {"narrower vectors", &Metrics::VectorBits, Row::Bad,
     [](const Change &C, int64_t Delta) {
       return Delta < 0 && C.After.metrics().VectorLoops;
     }},
    {"far more stack bytes", &Metrics::StackBytes, Row::Bad,
     [](const Change &C, int64_t) { return C.doublesStack(); }},
    {"new atomics", &Metrics::Atomics, Row::Bad,
     [](const Change &, int64_t Delta) { return Delta > 0; }},
    {"new divisions", &Metrics::Divisions, Row::Bad,
     [](const Change &, int64_t Delta) { return Delta > 0; }},
    {"vector loops gained", &Metrics::VectorLoops, Row::Good,
     [](const Change &, int64_t Delta) { return Delta > 0; }},
    {"fewer vector loops", &Metrics::VectorLoops, Row::Plain,
     [](const Change &C, int64_t Delta) {
       return Delta < 0 && !C.lostVectorLoop();
     }},
    {"loops gained", &Metrics::Loops, Row::Plain,
     [](const Change &C, int64_t Delta) {
       return Delta > 0 && sameVectorLoops(C);
     }},
    {"loops lost", &Metrics::Loops, Row::Plain,
     [](const Change &C, int64_t Delta) {
       return Delta < 0 && sameVectorLoops(C);
     }},
};

Table calloutTable(const Diff &D, size_t Rows) {
  Table T;
  T.Columns = {
      {"beyond size", Column::Text}, {"count"}, {"function", Column::Name}};
  addOutOfLineRows(T, D, Rows);
  for (const Callout &Kind : Callouts) {
    std::vector<const Change *> Found;
    for (const Change &C : D.changed())
      if (Kind.appliesTo(C))
        Found.push_back(&C);
    // Bad news gets the full number of rows.
    auto Shown = ArrayRef<const Change *>(Found).take_front(
        Kind.Reads == Row::Bad ? Rows : (Rows - 1) / 4 + 1);
    std::vector<FunctionLabel> Labels = labelChanges(Shown);
    for (auto [C, Label] : zip(Shown, Labels))
      T.Rows.push_back(
          {{Kind.What.str(),
            fromTo(C->before().*Kind.Field, C->after().*Kind.Field),
            Label.Name},
           Label.Remark,
           Kind.Reads,
           {subjectOf(C->latest())}});
    if (Found.size() > Shown.size())
      T.Rows.push_back({{Kind.What.str(), "",
                         plural(Found.size() - Shown.size(), "other")}});
  }
  return T;
}

std::vector<const Change *> changesByUrgency(const Diff &D) {
  auto Urgency = [](const Change *C) -> size_t {
    if (any_of(C->calleesGained(), [&](StringRef Callee) {
          return hasInlined(*C->Before, Callee);
        }))
      return 0;
    return 1 + (find_if(Callouts,
                        [&](const Callout &Kind) {
                          return Kind.Reads == Row::Bad && Kind.appliesTo(*C);
                        }) -
                Callouts);
  };
  std::vector<std::pair<size_t, const Change *>> Ranked;
  for (const Change &C : D.changed())
    if (C.State == Change::Changed)
      Ranked.emplace_back(Urgency(&C), &C);
  llvm::stable_sort(Ranked, less_first());
  auto Changes = make_second_range(Ranked);
  return {Changes.begin(), Changes.end()};
}

/// Adds a line for each loop of \p Body that \p Other does not have too.
/// Header names and lines shift with any edit, so a name only breaks a tie.
static void addLoopLines(Table &T, StringRef Prefix, const Structure *Body,
                         const Structure *Other) {
  auto Describe = [](const Structure &S, Structure::Loop L, bool WithLine) {
    L.Location = WithLine ? L.Location : Span();
    TextBuffer Text;
    printLoop(Text, S, L);
    return Text.str().str();
  };
  if (!Body)
    return;
  auto Left = to_vector<0>(make_pointer_range(Body->Loops));
  // Among loops of one shape, the headers of those that the other side has.
  StringMap<std::multiset<StringRef>> InOther;
  if (Other)
    for (const Structure::Loop &L : Other->Loops)
      InOther[Describe(*Other, L, false)].insert(Other->blockName(L.Header));
  for (bool ByHeader : {true, false})
    erase_if(Left, [&](const Structure::Loop *L) {
      auto &Headers = InOther[Describe(*Body, *L, false)];
      auto It =
          ByHeader ? Headers.find(Body->blockName(L->Header)) : Headers.begin();
      if (It == Headers.end())
        return false;
      Headers.erase(It);
      return true;
    });
  for (const Structure::Loop *L : Left)
    T.Footer.push_back({(Prefix + Body->blockName(L->Header) + ": " +
                         Describe(*Body, *L, true))
                            .str()});
}

Table countTable(const Change &C) {
  Table T;
  T.Columns = {{"count"}, {"change"}, {"metric or opcode", Column::Text}};
  auto Add = [&](StringRef What, int64_t Before, int64_t After) {
    if (Before != After)
      T.Rows.push_back(
          {{fromTo(Before, After), withSign(After - Before), What.str()}});
  };
  Counts Before = C.before(), After = C.after();
  for (const MetricInfo &Info : AllMetrics)
    Add(Info.Key, Before.*Info.Field, After.*Info.Field);
  for (const OpcodeCount &Op : C.opcodeChanges())
    Add(Op.Name, countOf(Before.Opcodes, Op.Name),
        countOf(After.Opcodes, Op.Name));
  return T;
}

void addChangeLines(Table &T, const Change &C) {
  addCalleeLines(T, C);
  addReasonLines(T, C);
  // A brief record has no structure, which is not the same as no loops.
  const Structure *Old = C.Before ? C.Before->Body.get() : nullptr;
  const Structure *New = C.After ? C.After->Body.get() : nullptr;
  if ((Old || !C.Before) && (New || !C.After)) {
    addLoopLines(T, "old loop ", Old, New);
    addLoopLines(T, "new loop ", New, Old);
  }
}

static Table changeTable(const Change &C) {
  Table T = countTable(C);
  addChangeLines(T, C);
  addHunks(T, C.latest()->Name, C.Hunks);
  if (C.State != Change::Changed || !C.Hunks.empty())
    return T;
  if (C.Before->IR && C.After->IR && C.Differs == Difference::Code)
    T.Footer.push_back(
        {"its lines are the same but for the numbers of statics, "
         "and some of those now refer to another one"});
  else if (C.Differs != Difference::Counts)
    T.Footer.push_back({describeDepth(C.Differs).str() +
                        "; add --ir to see the instructions"});
  return T;
}

std::vector<Table> diffTables(StringRef Title, const Diff &D, size_t Rows,
                              bool InFull) {
  // Between two LLVMs nearly every function differs in hints, so those share a
  // row, unless they were asked for by name.
  ArrayRef<Change> Listed = D.changed();
  if (!InFull && count_if(Listed, differsOnlyInHints) > 1)
    Listed = Listed.take_until(differsOnlyInHints);
  std::vector<const Change *> Shown;
  for (const Change &C : Listed.take_front(Rows))
    Shown.push_back(&C);
  std::vector<Table> Tables = {rankedTable(Title, D, Shown)};
  if (Table T = calloutTable(D, Rows); !T.Rows.empty())
    Tables.push_back(std::move(T));
  if (!InFull) {
    append_range(Tables, patternTables(D, Rows));
    return Tables;
  }
  std::vector<FunctionLabel> Labels = labelChanges(Shown);
  for (auto [C, Label] : zip(Shown, Labels))
    Tables.emplace_back(changeTable(*C)).Title = {
        nameOf(C->State).str() + ": ",
        Label.Name + (Label.Remark.empty() ? "" : " [" + Label.Remark + "]")};
  return Tables;
}

} // namespace irsummary

//===- CSV.cpp - Tables for a spreadsheet ---------------------------------===//

#include "Views/CSV.h"
#include "Report/Cells.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

using Row = Table::Row;
using Column = Table::Column;

static void renderField(raw_ostream &OS, StringRef Field) {
  // A spreadsheet would run a field that starts like a formula.
  bool IsFormula = Field.find_first_of("=+-@") == 0;
  if (!IsFormula && !Field.contains(',') && !Field.contains('"')) {
    OS << Field;
    return;
  }
  OS << (IsFormula ? "\"'" : "\"");
  interleave(split(Field, '"'), OS, "\"\"");
  OS << '"';
}

void renderCSV(raw_ostream &OS, const Table &T) {
  interleave(T.Columns, OS, [&](const Column &C) { OS << C.Title; }, ",");
  OS << '\n';
  for (const Row &R : T.Rows) {
    for (auto [C, Cell] : zip(T.Columns, R.Cells)) {
      if (C.Holds == Column::Number)
        OS << Cell;
      else
        renderField(OS, Cell);
      OS << (&C == &T.Columns.back() ? '\n' : ',');
    }
  }
}

void addIdentityColumns(Table &T) {
  for (const char *Title : {"module", "name", "demangled"})
    T.Columns.push_back({Title, Column::Text});
}

void addIdentity(Row &R, const Origin &From, StringRef Symbol) {
  R.Cells.push_back(printable(From.displayName()));
  R.Cells.push_back(printable(Symbol));
  R.Cells.push_back(printable(demangledName(Symbol)));
}

static void addMetricColumns(Table &T, StringRef Suffix = "") {
  for (const MetricInfo &Info : AllMetrics)
    T.Columns.push_back({(Info.Key + Suffix).str()});
}

/// A cell is empty if \p M is null or the metric is unknown.
static void addMetrics(Row &R, const Metrics *M) {
  for (const MetricInfo &Info : AllMetrics)
    R.Cells.push_back(M && Info.isKnownIn(*M) ? utostr(M->*Info.Field) : "");
}

/// Every metric, and the opcode that ranks the rows if one does.
static void addCountColumns(Table &T, const Measure &RankedBy) {
  addMetricColumns(T);
  if (RankedBy.isOpcode())
    T.Columns.push_back({RankedBy.key().str()});
}

static void addCounts(Row &R, const Counts &C, const Measure &RankedBy) {
  addMetrics(R, &C);
  if (RankedBy.isOpcode())
    R.Cells.push_back(itostr(RankedBy.of(C)));
}

Table functionData(ArrayRef<FunctionRef> Functions, const Measure &RankedBy) {
  Table T;
  addIdentityColumns(T);
  addCountColumns(T, RankedBy);
  for (FunctionRef F : Functions) {
    addIdentity(T.Rows.emplace_back(), *F.From, F.name());
    addCounts(T.Rows.back(), F.counts(), RankedBy);
  }
  return T;
}

Table groupData(ArrayRef<Group> Groups, const RowKind &Kind,
                const Measure &RankedBy) {
  Table T;
  T.Columns = {{Kind.Noun.str(), Column::Text}, {Kind.Members.str()}};
  if (Kind.HoldsWholeFunctions)
    addCountColumns(T, RankedBy);
  else
    T.Columns.push_back({"instructions"});
  if (Kind.HasFiles)
    T.Columns.push_back({"file", Column::Text});
  for (const Group &G : Groups) {
    T.Rows.push_back({{G.Name, utostr(G.Functions)}});
    if (Kind.HoldsWholeFunctions)
      addCounts(T.Rows.back(), G.Total, RankedBy);
    else
      T.Rows.back().Cells.push_back(utostr(G.Total.Instructions));
    if (Kind.HasFiles)
      T.Rows.back().Cells.push_back(G.File);
  }
  return T;
}

Table groupChangeData(ArrayRef<GroupChange> Changes, const RowKind &Kind,
                      const Measure &RankedBy) {
  Table T;
  T.Columns = {{Kind.Noun.str(), Column::Text},
               {RankedBy.key().str() + "_before"},
               {RankedBy.key().str() + "_after"}};
  if (Kind.HasFiles)
    T.Columns.push_back({"file", Column::Text});
  for (const GroupChange &C : Changes)
    T.Rows.push_back({{C.Name, itostr(RankedBy.of(C.Before)),
                       itostr(RankedBy.of(C.After)), C.File}});
  return T;
}

Table changeData(ArrayRef<Change> Changes) {
  Table T;
  addIdentityColumns(T);
  T.Columns.push_back({"status", Column::Text});
  addMetricColumns(T, "_before");
  addMetricColumns(T, "_after");
  for (const char *Title :
       {"opcode_changes", "callees_gained", "callees_lost", "differs"})
    T.Columns.push_back({Title, Column::Text});
  for (const Change &C : Changes) {
    Row &R = T.Rows.emplace_back();
    addIdentity(R, *C.latest().From, C.latest().name());
    R.Cells.push_back(nameOf(C.State).str());
    for (FunctionRef F : {C.Before, C.After}) {
      Metrics M = F.metrics();
      addMetrics(R, F ? &M : nullptr);
    }
    R.Cells.push_back(describeOpcodes(C.opcodeChanges(), SIZE_MAX));
    R.Cells.push_back(printable(join(C.calleesGained(), " ")));
    R.Cells.push_back(printable(join(C.calleesLost(), " ")));
    R.Cells.push_back(nameOf(C.Differs).str());
  }
  return T;
}

Table passData(ArrayRef<PassEffect> Passes) {
  Table T;
  T.Columns = {
      {"pass", Column::Text}, {"runs"}, {"changes"}, {"grew"}, {"shrank"}};
  addMetricColumns(T, "_net");
  for (const PassEffect &E : Passes) {
    T.Rows.push_back({{E.Pass, utostr(E.Runs), utostr(E.Steps),
                       itostr(E.Growth), itostr(E.Shrinkage)}});
    for (auto [Info, Net] : zip(AllMetrics, E.Net))
      T.Rows.back().Cells.push_back(Info.Since <= E.Schema ? itostr(Net) : "");
  }
  return T;
}

Table timeData(const TimeDigest &Times, size_t Rows) {
  Table T;
  T.Columns = {{"pass", Column::Text}, {"runs"}, {"nanoseconds"}};
  for (const PassTime &Time : ArrayRef<PassTime>(Times.Passes).take_front(Rows))
    T.Rows.push_back(
        {{Time.Pass, utostr(Time.Runs), itostr(Time.Nanoseconds)}});
  return T;
}

Table stepData(ArrayRef<ModuleTrace> Traces, size_t Rows) {
  Table T;
  addIdentityColumns(T);
  append_range(T.Columns, ArrayRef<Column>{{"run"}, {"pass", Column::Text}});
  addMetricColumns(T, "_before");
  addMetricColumns(T, "_after");
  T.Columns.push_back({"opcode_changes", Column::Text});
  T.Columns.push_back({"differs", Column::Text});
  for (const ModuleTrace &Trace : Traces)
    for (const Step &S :
         ArrayRef<Step>(Trace.Steps).take_front(Rows - T.Rows.size())) {
      Row &R = T.Rows.emplace_back();
      addIdentity(R, Trace, S.Name);
      R.Cells.push_back(utostr(S.Run));
      R.Cells.push_back(S.Pass);
      addMetrics(R, S.Before ? &*S.Before : nullptr);
      addMetrics(R, S.After ? &*S.After : nullptr);
      R.Cells.push_back(describeOpcodes(S.OpcodeChanges, SIZE_MAX));
      R.Cells.push_back(nameOf(S.Differs).str());
    }
  return T;
}

} // namespace irsummary

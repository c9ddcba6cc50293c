//===- CheckView.cpp - Which rules failed, and why ------------------------===//

#include "Check/CheckView.h"
#include "Report/Cells.h"
#include "Report/RecordLine.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "Views/CSV.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

static std::string whatChanged(const Change &C) {
  if (C.State != Change::Changed)
    return nameOf(C.State).str();
  std::string Opcodes = describeOpcodes(C.opcodeChanges(), 8);
  std::vector<std::string> Parts = {
      "instructions " + fromTo(C.Before->Instructions, C.After->Instructions)};
  for (const Measure &M :
       companionsOf(Measure(), {"blocks", "loops", "vector_loops"}))
    if (C.delta(M))
      Parts.push_back(M.label().str() + " " +
                      fromTo(M.of(C.before()), M.of(C.after())));
  return joinParts({join(Parts, ", "), Opcodes}, "; ");
}

/// \p Failures are all of one function, or of the total.
static Table failureTable(ArrayRef<Failure> Failures) {
  const Change *C = Failures.front().Function;
  Table T;
  if (C)
    T.Title = {"FAIL " + printable(C->After.From->displayName()) + ": ",
               displayName(C->After->Name)};
  else
    T.Title = {"FAIL TOTAL"};
  for (const Failure &F : Failures)
    T.Footer.push_back({printable(F.Rule) + ": " + F.What.key().str() + " " +
                        (F.Old ? itostr(*F.Old) : "none") + " -> " +
                        itostr(F.New)});
  if (C) {
    addCalleeLines(T, *C);
    T.Footer.push_back({"what changed: " + whatChanged(*C)});
  }
  return T;
}

Table failureData(const Verdict &V) {
  Table T;
  addIdentityColumns(T);
  append_range(T.Columns,
               ArrayRef<Table::Column>{{"rule", Table::Column::Text},
                                       {"metric", Table::Column::Text},
                                       {"old"},
                                       {"new"}});
  for (const Failure &F : V.Failures) {
    Table::Row &R = T.Rows.emplace_back();
    if (F.Function)
      addIdentity(R, *F.Function->After.From, F.Function->After->Name);
    else
      addIdentity(R, {}, ScopedRule::TotalPattern);
    append_range(R.Cells, ArrayRef<std::string>{
                              printable(F.Rule), F.What.key().str(),
                              F.Old ? itostr(*F.Old) : "", itostr(F.New)});
  }
  return T;
}

static std::string outcome(const Verdict &V) {
  std::string Checked =
      V.Checked ? plural(V.Checked, "function") + " checked" : "";
  if (!V.Failures.empty())
    return "check failed: " +
           joinParts({plural(V.Failures.size(), "failure"), Checked}, ", ");
  return joinParts(
      {V.Errors.empty() ? "check passed" : "check incomplete", Checked}, ": ");
}

std::vector<Table> verdictTables(const Verdict &V) {
  std::vector<Table> Tables;
  for (ArrayRef<Failure> Rest = V.Failures; !Rest.empty();) {
    auto Same = Rest.take_while(
        [&](auto &F) { return F.Function == Rest.front().Function; });
    Tables.push_back(failureTable(Same));
    Rest = Rest.drop_front(Same.size());
  }
  Tables.emplace_back().Title.Text = outcome(V);
  return Tables;
}

void writeRecord(raw_ostream &OS, const Failure &F) {
  RecordLine R = F.Function ? RecordLine(OS, "failure", *F.Function->After.From)
                            : RecordLine(OS, "failure");
  if (F.Function)
    R.name("name", F.Function->After->Name);
  else
    R.attribute("name", nullptr);
  R.attribute("rule", printable(F.Rule));
  R.attribute("metric", F.What.key());
  R.attribute("old", F.Old ? json::Value(*F.Old) : json::Value(nullptr));
  R.attribute("new", F.New);
  if (F.Function) {
    R.opcodes("opcode_changes", F.Function->opcodeChanges());
    R.names("callees_gained", F.Function->CalleesGained);
    R.names("callees_lost", F.Function->CalleesLost);
  }
}

} // namespace irsummary

//===- DiffPage.cpp - The page of diff ------------------------------------===//

#include "Report/Cells.h"
#include "Report/DiffView.h"
#include "Report/Page/Columns.h"
#include "Report/Page/Panels.h"
#include "Report/Page/Views.h"
#include "Support/Symbols.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

static json::Array changePanels(const Change &C) {
  Table T;
  T.Title.Text = "metric changes";
  T.Columns = {{"metric", Table::Column::Text}, {"count"}, {"change"}};
  for (const MetricInfo &Info : AllMetrics)
    if (int64_t Delta = C.delta(Measure(Info)))
      T.Rows.push_back({{Info.Label.str(),
                         fromTo(C.before().*Info.Field, C.after().*Info.Field),
                         withSign(Delta)}});
  addCalleeLines(T, C);

  json::Array Panels;
  if (OpcodeCounts Opcodes = C.opcodeChanges(); !Opcodes.empty())
    Panels.push_back(opcodePanel(std::move(Opcodes)));
  if (!T.Rows.empty() || !T.Footer.empty())
    Panels.push_back(tablePanel(T));
  return Panels;
}

static Page::Row rowOf(const Change &C, const ChangeColumns &Columns) {
  FunctionRef F = C.latest();
  Page::Row R{displayName(F->Name), nameOf(C.State).str(),
              Columns.values(C.before(), C.after()), F->Name, F.From};
  if (C.State == Change::Changed)
    R.Remark = C.lostVectorLoop() ? "vector loop lost" : "";
  if (C.Before && C.State != Change::Unchanged)
    R.Versions.push_back({"old", C.Before.Function});
  if (C.After)
    R.Versions.push_back({"new", C.After.Function});
  R.Panels = [&C] { return changePanels(C); };
  return R;
}

Page diffPage(StringRef Title, const Diff &D, const Options &Opts) {
  // The page has its own ranking, and its own view of each function.
  Options Overview = Opts;
  Overview.Functions.clear();
  std::vector<Table> Tables = diffTables(Title, D, Overview);

  Page P;
  P.Title = Tables.front().Title.Text;
  if (OpcodeCounts Opcodes =
          addOpcodes(D.TotalAfter.Opcodes, D.TotalBefore.Opcodes, -1);
      !Opcodes.empty())
    P.Panels.push_back(opcodePanel(std::move(Opcodes)));
  for (Table &T : drop_begin(Tables)) {
    T.Title.Text = "worth a look";
    P.Panels.push_back(tablePanel(T));
  }

  ChangeColumns Columns(D.RankedBy);
  P.Functions.Columns = Columns.headings();
  for (const Change &C : D.Changes)
    P.Functions.Rows.push_back(rowOf(C, Columns));
  return P;
}

} // namespace irsummary

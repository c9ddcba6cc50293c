//===- DiffPage.cpp - The page of diff ------------------------------------===//

#include "Html/Columns.h"
#include "Html/Panels.h"
#include "Html/Views.h"
#include "Report/Cells.h"
#include "Report/DiffView.h"
#include "Support/Symbols.h"

using namespace llvm;

namespace irsummary {

static json::Array changePanels(const Change &C) {
  Table T = changeTable(C);
  T.Title.Text = "what changed";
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
    R.Remark = C.lostVectorLoop() ? "vector loop lost"
                                  : describeDepth(C.Differs).str();
  if (C.Before && C.State != Change::Unchanged)
    R.Versions.push_back({"old", C.Before.Function});
  if (C.After)
    R.Versions.push_back({"new", C.After.Function});
  R.Panels = [&C] { return changePanels(C); };
  return R;
}

Page diffPage(StringRef Title, const Diff &D, size_t Rows) {
  Page P;
  P.Title = diffHeadline(Title, D);
  if (OpcodeCounts Opcodes =
          addOpcodes(D.TotalAfter.Opcodes, D.TotalBefore.Opcodes, -1);
      !Opcodes.empty())
    P.Panels.push_back(opcodePanel(std::move(Opcodes)));
  if (Table T = calloutTable(D, Rows); !T.Rows.empty()) {
    T.Title.Text = "worth a look";
    P.Panels.push_back(tablePanel(T));
  }

  ChangeColumns Columns(D.RankedBy, D.TotalBefore.Schema);
  P.Functions.Columns = Columns.headings();
  for (const Change &C : D.Changes)
    P.Functions.Rows.push_back(rowOf(C, Columns));
  return P;
}

} // namespace irsummary

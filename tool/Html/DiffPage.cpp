//===- DiffPage.cpp - The page of diff ------------------------------------===//

#include "Compare/Hunks/ListingDiff.h"
#include "Html/Columns.h"
#include "Html/Panels.h"
#include "Html/Views.h"
#include "Report/Cells.h"
#include "Report/DiffView.h"
#include "Report/HunkView.h"
#include "Report/SourceView.h"
#include "Support/Symbols.h"
#include "llvm/ADT/Sequence.h"
#include <map>

using namespace llvm;

namespace irsummary {

/// " at codec.c:70" for the first line that \p H changes in the old listing, if
/// known.
static std::string sourceOf(const Change &C, const Hunk &H) {
  if (!C.Before || !C.Before->IR || !C.Before->Source || !H.Line)
    return "";
  const Listing &IR = *C.Before->IR;
  const SourceMap &Map = *C.Before->Source;
  size_t Line =
      std::min<size_t>(H.Line - 1 + startsWith(H.Lines, " "), IR.Lines.size());
  size_t Index = count_if(seq<unsigned>(0, Line),
                          [&](unsigned I) { return IR.startsInstruction(I); });
  return Index < Map.Positions.size()
             ? describeLocation(Map, {Map.Positions[Index]})
             : "";
}

/// The loops, reasons and callees that differ, and then the hunks.
static json::Array leadingPanels(const Change &C, bool IsInDepth) {
  Table T = changeTable(C);
  T.Title.Text = "what changed";
  T.Rows.clear();
  T.Code.clear();
  constexpr size_t MostLocated = 300;
  for (const Hunk &H : IsInDepth ? ArrayRef<Hunk>(C.Hunks) : ArrayRef<Hunk>())
    T.Code.push_back(
        {H.Heading + (T.Code.size() < MostLocated ? sourceOf(C, H) : ""),
         H.Lines});
  if (C.State == Change::Changed && T.Code.empty())
    T.Footer.push_back(
        {C.Before->IR && C.After->IR
             ? "Only the top functions have their instructions here."
             : "Saved records hold no instructions; record with --keep-ir."});
  return T.Footer.empty() && T.Code.empty() ? json::Array()
                                            : json::Array{tablePanel(T)};
}

static json::Array countPanels(const Change &C) {
  Table T = changeTable(C);
  T.Title.Text = "counts";
  T.Footer.clear();
  T.Code.clear();
  json::Array Panels;
  if (OpcodeCounts Opcodes = C.opcodeChanges(); !Opcodes.empty())
    Panels.push_back(opcodePanel(std::move(Opcodes)));
  if (!T.Rows.empty())
    Panels.push_back(tablePanel(T));
  return Panels;
}

/// Without instructions, a block differs if the other side has none of its
/// shape.
static std::vector<BlockFate> compareShapes(const Structure &Own,
                                            const Structure &Other) {
  auto ShapeOf = [](const Structure::Block &B) {
    return std::tuple(B.Instructions, B.Successors.End - B.Successors.Begin,
                      B.Loop == NoIndex);
  };
  std::map<decltype(ShapeOf({})), int> Free;
  for (const Structure::Block &B : Other.Blocks)
    ++Free[ShapeOf(B)];
  std::vector<BlockFate> Fates;
  Fates.reserve(Own.Blocks.size());
  for (const Structure::Block &B : Own.Blocks)
    Fates.push_back(Free[ShapeOf(B)]-- > 0 ? BlockFate::Unchanged
                                           : BlockFate::Changed);
  return Fates;
}

static void addMarks(std::vector<Page::Version> &Versions) {
  const Summary &Old = *Versions.front().Function,
                &New = *Versions.back().Function;
  auto Fates = Old.IR && New.IR
                   ? compareBlocks(*Old.IR, *New.IR)
                   : std::array{compareShapes(*Old.Body, *New.Body),
                                compareShapes(*New.Body, *Old.Body)};
  for (auto [V, Own, Alone] :
       zip(Versions, Fates, std::array{Mark::Removed, Mark::Added})) {
    for (BlockFate Fate : Own)
      V.Marks.push_back(Fate == BlockFate::Unpaired  ? Alone
                        : Fate == BlockFate::Changed ? Mark::Changed
                                                     : Mark::None);
    V.Marks.resize(V.Function->Body->Blocks.size());
  }
}

static Page::Row rowOf(const Change &C, const Measure &By,
                       const ChangeColumns &Columns) {
  FunctionRef F = C.latest();
  Page::Row R{displayName(F->Name), remarkOn(C, By),
              Columns.values(C.before(), C.after()), F->Name, F.From};
  R.Status = nameOf(C.State);
  if (C.State == Change::Changed)
    R.AddMarks = addMarks;
  if (C.Before && C.State != Change::Unchanged)
    R.Versions.push_back({"old", C.Before.Function});
  if (C.After)
    R.Versions.push_back({"new", C.After.Function});
  if (C.State != Change::Unchanged) {
    R.Panels = [&C](bool IsInDepth) { return leadingPanels(C, IsInDepth); };
    R.LaterPanels = [&C](bool) { return countPanels(C); };
  }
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
    P.addTable(T);
  }
  constexpr size_t MostPatterns = 10;
  Table Patterns{{"the commonest changes"}};
  for (const Table &T : patternTables(D, std::min(Rows, MostPatterns))) {
    if (!T.Title.Text.empty())
      Patterns.Code.push_back({T.Title.Text, ""});
    append_range(Patterns.Code, T.Code);
  }
  if (!Patterns.Code.empty())
    P.addTable(Patterns);

  ChangeColumns Columns(D.RankedBy, D.TotalBefore.Schema);
  P.Functions.Columns = Columns.headings();
  for (const Change &C : D.Changes)
    P.Functions.Rows.push_back(rowOf(C, D.RankedBy, Columns));
  P.chooseInDepth(Rows);
  return P;
}

} // namespace irsummary

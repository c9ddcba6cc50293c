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

using namespace llvm;

namespace irsummary {

/// "; old source at codec.c:70", for the first line of \p H that has a
/// location, from its first change on.
static std::string sourceOf(const Change &C, const Hunk &H,
                            ArrayRef<unsigned> InstructionsBefore) {
  if (!H.Line || InstructionsBefore.empty())
    return "";
  const SourceMap &Map = *C.Before->Source;
  auto IndexAt = [&](size_t Line) {
    return std::min<size_t>(
        InstructionsBefore[std::min(Line, InstructionsBefore.size() - 1)],
        Map.Positions.size());
  };
  StringRef Lines = H.Lines;
  size_t OldLines =
      Lines.count('\n') - Lines.count("\n+") - startsWith(Lines, "+");
  for (size_t I = IndexAt(H.Line - 1 + startsWith(Lines, " ")),
              End = IndexAt(H.Line - 1 + OldLines);
       I < End; ++I)
    if (std::string At = describeLocation(Map, {Map.Positions[I]}); !At.empty())
      return "; old source" + At;
  return "";
}

/// The loops, reasons and callees that differ, and then the hunks.
static json::Array leadingPanels(const Change &C, bool IsInDepth) {
  Table T{{"what changed"}};
  addChangeLines(T, C);
  std::vector<unsigned> InstructionsBefore; // Each line of the old listing.
  if (IsInDepth && C.Before && C.Before->IR && C.Before->Source) {
    InstructionsBefore.push_back(0);
    for (unsigned I : seq<unsigned>(0, C.Before->IR->Lines.size()))
      InstructionsBefore.push_back(InstructionsBefore.back() +
                                   C.Before->IR->startsInstruction(I));
  }
  for (const Hunk &H : IsInDepth ? ArrayRef<Hunk>(C.Hunks) : ArrayRef<Hunk>())
    T.Code.push_back({H.Heading + sourceOf(C, H, InstructionsBefore), H.Lines});
  if (C.State == Change::Changed && T.Code.empty())
    T.Footer.push_back(
        {C.Before->IR && C.After->IR
             ? "Only the top functions have their instructions here."
             : "Saved records hold no instructions, so no block is marked; "
               "record with --keep-ir."});
  return T.Footer.empty() && T.Code.empty() ? json::Array()
                                            : json::Array{tablePanel(T)};
}

static json::Array countPanels(const Change &C) {
  Table T = countTable(C);
  T.Title.Text = "counts";
  json::Array Panels;
  if (OpcodeCounts Opcodes = C.opcodeChanges(); !Opcodes.empty())
    Panels.push_back(opcodePanel(std::move(Opcodes)));
  if (!T.Rows.empty())
    Panels.push_back(tablePanel(T));
  return Panels;
}

static void addMarks(std::vector<Page::Version> &Versions) {
  const Summary &Old = *Versions.front().Function,
                &New = *Versions.back().Function;
  auto Fates = compareBlocks(*Old.IR, *New.IR);
  for (auto [V, Own, Alone] :
       zip(Versions, Fates, std::array{Mark::Removed, Mark::Added})) {
    for (BlockFate Fate : Own)
      V.Marks.push_back(Fate.Partner == NoIndex ? Alone
                        : Fate.IsChanged        ? Mark::Changed
                                                : Mark::None);
    // Kept IR is a file of its own, which might not fit the record.
    if (V.Marks.size() != V.Function->Body->Blocks.size())
      V.Marks.clear();
  }
  if (Versions.front().Marks.empty() || Versions.back().Marks.empty())
    return;
  // The hunks call a block by its old name.
  for (BlockFate Fate : Fates.back())
    Versions.back().OldNames.push_back(
        Fate.IsChanged ? Old.Body->blockName(Fate.Partner) : "");
}

static Page::Row rowOf(const Change &C, const Measure &By,
                       const ChangeColumns &Columns) {
  FunctionRef F = C.latest();
  Page::Row R{displayName(F.name()), remarkOn(C, By),
              Columns.values(C.before(), C.after()), F.name(), F.From};
  R.Status = nameOf(C.State);
  if (C.State == Change::Changed && C.Before->IR && C.After->IR)
    R.AddMarks = addMarks;
  if (C.Before && C.State != Change::Unchanged)
    R.Versions.push_back({"old", C.Before});
  if (C.After)
    R.Versions.push_back({"new", C.After});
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
          addOpcodes(D.Total.After.Opcodes, D.Total.Before.Opcodes, -1);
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

  ChangeColumns Columns(D.RankedBy, D.Total.Before.Schema);
  P.Functions.Columns = Columns.headings();
  for (const Change &C : D.Changes)
    P.Functions.Rows.push_back(rowOf(C, D.RankedBy, Columns));
  P.chooseInDepth(Rows);
  return P;
}

} // namespace irsummary

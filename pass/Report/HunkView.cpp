//===- HunkView.cpp - The instructions that changed -----------------------===//

#include "Report/HunkView.h"
#include "Compare/Hunks/ListingDiff.h"
#include "Compare/Hunks/Patterns.h"
#include "Report/Shorten.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

bool findHunks(Change &C, bool Whole) {
  if (C.State == Change::Unchanged || (C.State != Change::Changed && !Whole))
    return true;
  if (const auto &Saved = C.latest()->SavedHunks) {
    C.Hunks = *Saved;
    return true;
  }
  if ((C.Before && !C.Before->IR) || (C.After && !C.After->IR))
    return false;
  const Listing None;
  C.Hunks = diffListings(C.Before ? *C.Before->IR : None,
                         C.After ? *C.After->IR : None);
  return true;
}

void addHunks(Table &T, StringRef Symbol, ArrayRef<Hunk> Hunks) {
  constexpr size_t NameWidth = 60;
  std::string Name = shorten({displayName(Symbol)}, NameWidth).front();
  for (const Hunk &H : Hunks)
    T.Code.push_back({Name + ", " + H.Heading, H.Lines, Symbol.str()});
}

/// \p Hunks holds a list for each of \p Symbols. \p Unit says what those are.
static std::vector<Table> patternTables(ArrayRef<StringRef> Symbols,
                                        ArrayRef<std::vector<Hunk>> Hunks,
                                        StringRef Unit, size_t Rows) {
  std::vector<Pattern> Patterns = findPatterns(Hunks);
  std::vector<Table> Tables;
  size_t Changes = 0, Shown = 0;
  for (const Pattern &P : Patterns) {
    Changes += P.Count;
    if (Tables.size() == Rows)
      continue;
    Shown += P.Count;
    Table &T = Tables.emplace_back();
    if (P.Count > 1)
      T.Title.Text = utostr(P.Count) + " times, in " +
                     plural(P.Functions, Unit) + "; the smallest:";
    else if (Patterns.front().Count > 1)
      T.Title.Text = "once:";
    for (unsigned Index : P.Hunks)
      addHunks(T, Symbols[P.Function], Hunks[P.Function][Index]);
  }
  if (Shown != Changes)
    Tables.emplace_back().Title.Text =
        "These are " + utostr(Shown) + " of " + plural(Changes, "change") +
        "; the rest fall into " +
        plural(Patterns.size() - Rows, "rarer pattern") +
        ", which a limit of 0 shows.";
  return Tables;
}

std::vector<Table> patternTables(const Diff &D, size_t Rows) {
  std::vector<StringRef> Symbols;
  std::vector<std::vector<Hunk>> Hunks;
  for (const Change &C : D.changed()) {
    if (C.Hunks.empty())
      continue;
    Symbols.push_back(C.latest().name());
    Hunks.push_back(C.Hunks);
  }
  return patternTables(Symbols, Hunks, "function", Rows);
}

std::vector<Table> patternTables(ArrayRef<ModuleTrace> Traces, size_t Rows) {
  std::vector<StringRef> Symbols;
  std::vector<std::vector<Hunk>> Hunks;
  for (const ModuleTrace &Trace : Traces)
    for (const Step &S : Trace.Steps) {
      Symbols.emplace_back(S.Name);
      Hunks.push_back(S.Hunks);
    }
  return patternTables(Symbols, Hunks, "step", Rows);
}

} // namespace irsummary

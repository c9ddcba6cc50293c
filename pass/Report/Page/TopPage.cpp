//===- TopPage.cpp - The page of show and top -----------------------------===//

#include "Compare/Groups.h"
#include "Report/Page/Columns.h"
#include "Report/Page/Views.h"
#include "Support/Symbols.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

static Page::Sheet groupSheet(const Build &B, const Options &Opts) {
  constexpr StringLiteral Nouns[] = {"function", "template", "file", "opcode"};
  SizeColumns Columns(Opts.Sort);
  Page::Sheet S{Nouns[static_cast<int>(Opts.By)], Columns.headings(), {}};
  // Of an opcode, only the number of instructions means anything, and one
  // function counts under many.
  bool ByOpcode = Opts.By == Grouping::Opcode;
  if (ByOpcode)
    S.Columns.resize(1);
  S.Columns.push_back(
      {"functions", ByOpcode ? Page::Column::None : Page::Column::Sum});
  for (const Group &G : groupFunctions(B, Opts.By, Opts.Sort)) {
    std::vector<int64_t> Values = Columns.values(G.Total);
    Values.resize(S.Columns.size() - 1);
    Values.push_back(G.Functions);
    S.Rows.push_back({G.Name, "", std::move(Values)});
  }
  return S;
}

Page topPage(StringRef Title, ArrayRef<ModuleSummary> Modules,
             const Options &Opts) {
  Build B(Modules);
  Page P;
  P.Title = (Title + ": " + plural(B.Functions.size(), "function")).str();
  if (!B.Copies.empty())
    P.Notes.push_back("Inline functions count once, which leaves out " +
                      plural(B.Copies.size(), "duplicate") + ".");
  if (Opts.By != Grouping::Function)
    P.Groups = groupSheet(B, Opts);

  SizeColumns Columns(Opts.Sort);
  P.Functions.Columns = Columns.headings();
  for (FunctionRef F : rankFunctions(B, Opts.Sort))
    P.Functions.Rows.push_back({displayName(F->Name),
                                "",
                                Columns.values(*F),
                                F->Name,
                                F.From,
                                {{"", F.Function}}});
  return P;
}

} // namespace irsummary

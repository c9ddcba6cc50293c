//===- TopPage.cpp - The page of show and top -----------------------------===//

#include "Html/Columns.h"
#include "Html/Views.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

/// The functions of a build all have the same one.
static unsigned schemaOf(const Build &B) {
  return B.Functions.empty() ? SchemaVersion : B.Functions.front()->Schema;
}

static Page::Sheet groupSheet(const Build &B, const Grouping &How,
                              const Measure &By) {
  SizeColumns Columns(By, schemaOf(B));
  Page::Sheet S{How.Kind.Noun, Columns.headings(), {}};
  bool IsWhole = How.Kind.HoldsWholeFunctions;
  if (!IsWhole)
    S.Columns.resize(1);
  S.Columns.push_back(
      {"functions", IsWhole ? Page::Column::Sum : Page::Column::None});
  for (const Group &G : groupFunctions(B.Functions, How, By)) {
    std::vector<int64_t> Values = Columns.values(G.Total);
    Values.resize(S.Columns.size() - 1);
    Values.push_back(G.Functions);
    S.Rows.push_back({G.Name, G.Remark, std::move(Values)});
  }
  return S;
}

static void assignGroups(Page &P, const Build &B, const Grouping &How) {
  StringMap<int> Numbers;
  for (const Page::Row &R : P.Groups.Rows)
    Numbers.try_emplace(R.Name, &R - P.Groups.Rows.data());
  DenseMap<FunctionRef::Identity, int> GroupOf;
  How.Distribute(B.Functions,
                 [&](FunctionRef F, StringRef Name, StringRef, const Counts &) {
                   GroupOf[F.identity()] = Numbers.lookup(printable(Name));
                 });
  for (Page::Row &R : P.Functions.Rows)
    R.Group = GroupOf.lookup({R.Versions.front().Function.address(), R.From});
}

Page topPage(StringRef Title, const Build &B, const Measure &By,
             const Grouping *How, size_t InDepth) {
  Page P;
  P.Title = (Title + ": " + plural(B.Functions.size(), "function")).str();
  if (!B.Copies.empty())
    P.Notes.push_back("Inline functions count once, which leaves out " +
                      plural(B.Copies.size(), "duplicate") + ".");
  if (How)
    P.Groups = groupSheet(B, *How, By);

  SizeColumns Columns(By, schemaOf(B));
  P.Functions.Columns = Columns.headings();
  for (FunctionRef F : rankFunctions(B, By))
    P.Functions.Rows.push_back({displayName(F.name()),
                                "",
                                Columns.values(F.counts()),
                                F.name(),
                                F.From,
                                {{"", F}}});
  if (How && How->Kind.HoldsWholeFunctions)
    assignGroups(P, B, *How);
  P.chooseInDepth(InDepth);
  return P;
}

} // namespace irsummary

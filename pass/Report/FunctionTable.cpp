//===- FunctionTable.cpp - Functions or groups by size, a row each --------===//

#include "Report/FunctionTable.h"
#include "Report/Cells.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

Table sizeTable(StringRef Title, const Build &B, const Measure &By,
                const RowKind &Kind, ArrayRef<Group> Shown, size_t Others,
                Group Rest) {
  bool CountsMembers = !Kind.Members.empty();
  Group All{"TOTAL", unsigned(B.Functions.size()), Rest.Total};
  for (const Group &G : Shown)
    All.Total += G.Total;
  if (!CountsMembers)
    All.Remark = plural(All.Functions, "function");
  std::vector<Measure> Companions;
  if (Kind.HoldsWholeFunctions)
    Companions =
        companionsOf(By, {"instructions", "blocks", "loops", "phis", "calls"});

  Table T;
  T.Title.Text = Title.str();
  T.Columns = {{By.label().str()}, {"share"}};
  if (CountsMembers)
    T.Columns.push_back({Kind.Members.str()});
  for (const Measure &M : Companions)
    T.Columns.push_back({M.label().str(), Table::Column::Number, true});
  T.Columns.push_back({Kind.Noun.str(), Table::Column::Name});

  auto Add = [&](const Group &G) {
    int64_t Value = By.of(G.Total), Whole = By.of(All.Total);
    Table::Row R{{itostr(Value), ""}, G.Remark};
    if (Whole && By.isSum())
      R.Cells.back() = percent(double(Value) / double(Whole));
    if (CountsMembers)
      R.Cells.push_back(G.Functions ? utostr(G.Functions) : "");
    for (const Measure &M : Companions)
      R.Cells.push_back(itostr(M.of(G.Total)));
    R.Cells.push_back(G.Name);
    T.Rows.push_back(std::move(R));
  };
  for_each(Shown, Add);
  Rest.Name = plural(Others, "other");
  if (!Kind.HoldsWholeFunctions)
    Rest.Functions = 0;
  if (Others)
    Add(Rest);
  Add(All);
  T.Rows.back().Reads = Table::Row::Total;
  if (!B.Copies.empty())
    T.Footer.push_back({"An inline function that several files hold counts "
                        "once; copies left out: " +
                        utostr(B.Copies.size())});
  return T;
}

std::vector<FunctionRef> rankFunctions(const Build &B, const Measure &By,
                                       size_t Most) {
  using Entry = std::pair<int64_t, const FunctionRef *>;
  std::vector<Entry> Sized;
  Sized.reserve(B.Functions.size());
  for (const FunctionRef &F : B.Functions)
    Sized.emplace_back(F.measure(By), &F);
  auto ComesFirst = [](const Entry &X, const Entry &Y) {
    auto Rest = [](const FunctionRef *F) {
      return std::tuple(F->name(), StringRef(F->From->Module), F);
    };
    return X.first != Y.first ? X.first > Y.first
                              : Rest(X.second) < Rest(Y.second);
  };
  if (Most < Sized.size()) {
    std::partial_sort(Sized.begin(), Sized.begin() + Most, Sized.end(),
                      ComesFirst);
    Sized.resize(Most);
  } else {
    llvm::sort(Sized, ComesFirst);
  }
  auto Ranked = map_range(Sized, [](const Entry &E) { return *E.second; });
  return {Ranked.begin(), Ranked.end()};
}

Table functionTable(StringRef Title, const Build &B, const Measure &By,
                    size_t Rows) {
  std::vector<FunctionRef> Largest = rankFunctions(B, By, Rows);
  std::vector<FunctionLabel> Labels = labelFunctions(Largest);
  std::vector<Group> Shown;
  DenseSet<FunctionRef::Identity> IsShown;
  for (auto [F, Label] : zip(Largest, Labels)) {
    Shown.push_back({Label.Name, 1, F.counts(), Label.Remark});
    IsShown.insert(F.identity());
  }
  Group Rest;
  for (FunctionRef F : B.Functions)
    // The table shows an opcode only if it ranks by one.
    if (!IsShown.erase(F.identity()))
      Rest.Total += By.isOpcode() ? F.counts() : Counts{F.metrics(), {}};
  return sizeTable(Title, B, By, {"function"}, Shown,
                   B.Functions.size() - Shown.size(), Rest);
}

} // namespace irsummary

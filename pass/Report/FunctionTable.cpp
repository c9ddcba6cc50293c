//===- FunctionTable.cpp - Functions or groups by size, a row each --------===//

#include "Report/FunctionTable.h"
#include "Report/Cells.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

Table sizeTable(StringRef Title, const Build &B, const Measure &By,
                const RowKind &Kind, ArrayRef<Group> Shown, size_t Others,
                Group Rest) {
  bool CountsMembers = !Kind.Members.empty();
  Group All{"TOTAL", unsigned(B.Functions.size()), {}};
  for (FunctionRef F : B.Functions)
    All.Total += *F;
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

std::vector<FunctionRef> rankFunctions(const Build &B, const Measure &By) {
  std::vector<std::pair<int64_t, FunctionRef>> Sized;
  Sized.reserve(B.Functions.size());
  for (FunctionRef F : B.Functions)
    Sized.emplace_back(By.of(*F), F);
  llvm::stable_sort(Sized, [](const auto &X, const auto &Y) {
    return std::tie(Y.first, X.second->Name, X.second.From->Module) <
           std::tie(X.first, Y.second->Name, Y.second.From->Module);
  });
  auto Ranked = make_second_range(Sized);
  return {Ranked.begin(), Ranked.end()};
}

Table functionTable(StringRef Title, const Build &B, const Measure &By,
                    size_t Rows) {
  std::vector<FunctionRef> Ranked = rankFunctions(B, By);
  auto Largest = ArrayRef<FunctionRef>(Ranked).take_front(Rows);
  std::vector<FunctionLabel> Labels = labelFunctions(Largest);
  std::vector<Group> Shown;
  for (auto [F, Label] : zip(Largest, Labels))
    Shown.push_back({Label.Name, 1, *F, Label.Remark});
  Group Rest;
  for (FunctionRef F : drop_begin(Ranked, Shown.size()))
    Rest.Total += *F;
  return sizeTable(Title, B, By, {"function"}, Shown,
                   Ranked.size() - Shown.size(), Rest);
}

} // namespace irsummary

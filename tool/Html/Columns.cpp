//===- Columns.cpp - The numbers in a page's tables -----------------------===//

#include "Html/Columns.h"

using namespace llvm;

namespace irsummary {

static std::vector<Measure> measuresAfter(const Measure &First,
                                          unsigned Schema) {
  std::vector<Measure> Measures = {First};
  for (const MetricInfo &Info : AllMetrics)
    if (Info.Key != First.key() && Info.Since <= Schema)
      Measures.emplace_back(Info);
  return Measures;
}

static Page::Column headingOf(const Measure &M, const Measure &RankedBy) {
  const StringRef Usual[] = {RankedBy.key(), "instructions", "blocks",
                             "phis",         "loops",        "loop_depth",
                             "calls",        "vector_loops"};
  return {M.label().str(), M.isSum() ? Page::Column::Sum : Page::Column::Max,
          /*IsChange=*/false, /*OnRequest=*/!is_contained(Usual, M.key())};
}

SizeColumns::SizeColumns(const Measure &RankedBy, unsigned Schema)
    : Measures(measuresAfter(RankedBy, Schema)) {}

std::vector<Page::Column> SizeColumns::headings() const {
  std::vector<Page::Column> Columns;
  Columns.reserve(Measures.size());
  for (const Measure &M : Measures)
    Columns.push_back(headingOf(M, Measures.front()));
  return Columns;
}

std::vector<int64_t> SizeColumns::values(const Counts &C) const {
  std::vector<int64_t> Values;
  Values.reserve(Measures.size());
  for (const Measure &M : Measures)
    Values.push_back(M.of(C));
  return Values;
}

ChangeColumns::ChangeColumns(const Measure &RankedBy, unsigned Schema)
    : Measures(measuresAfter(RankedBy, Schema)) {
  erase_if(Measures, [&](const Measure &M) {
    return !M.isSum() && M.key() != RankedBy.key();
  });
}

std::vector<Page::Column> ChangeColumns::headings() const {
  const Measure &RankedBy = Measures.front();
  std::vector<Page::Column> Columns(2, headingOf(RankedBy, RankedBy));
  Columns.front().Title += " before";
  Columns.back().Title += " after";
  for (const Measure &M : Measures)
    Columns.push_back({"\u0394\u00A0" + M.label().str(),
                       M.isSum() ? Page::Column::Sum : Page::Column::None,
                       /*IsChange=*/true, headingOf(M, RankedBy).OnRequest});
  Page::Column Percentage{"%", Page::Column::None};
  Percentage.IsPercentage = true;
  Columns.insert(Columns.begin() + 3, Percentage);
  return Columns;
}

std::vector<int64_t> ChangeColumns::values(const Counts &Before,
                                           const Counts &After) const {
  std::vector<int64_t> Values = {Measures.front().of(Before),
                                 Measures.front().of(After)};
  for (const Measure &M : Measures)
    Values.push_back(M.of(After) - M.of(Before));
  return Values;
}

} // namespace irsummary

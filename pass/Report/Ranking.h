//===- Ranking.h - How a view orders and cuts its rows ----------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_RANKING_H
#define IRSUMMARY_REPORT_RANKING_H

#include "Model/Metrics.h"
#include "Support/Options.h"

namespace irsummary {

struct Ranking {
  /// How many rows a table for people shows unless the user sets a limit.
  static constexpr unsigned UsualRows = 20;

  Measure By;
  std::optional<unsigned> Limit;

  /// How many rows to show. A limit of 0, as a \p Default too, shows all.
  size_t rows(unsigned Default = UsualRows) const {
    unsigned Rows = Limit.value_or(Default);
    return Rows ? Rows : SIZE_MAX;
  }

  void addOptions(OptionTable &Table) {
    Table.add(
        {"sort", "METRIC", "rank by this metric or opcode (instructions)",
         [this](StringRef Name) { return Measure::parse(Name).moveInto(By); }});
    Table.add("limit", "N", "show N rows (20); 0 for all", Limit);
  }
};

} // namespace irsummary

#endif // IRSUMMARY_REPORT_RANKING_H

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
  bool ByTime = false; ///< Only a trace can rank by that.
  std::optional<unsigned> Limit;

  /// How many rows to show. A limit of 0, as a \p Default too, shows all.
  size_t rows(unsigned Default = UsualRows) const {
    unsigned Rows = Limit.value_or(Default);
    return Rows ? Rows : SIZE_MAX;
  }

  void addOptions(OptionTable &Table, bool OfTrace = false) {
    Table.add({"sort", "METRIC",
               OfTrace ? "rank by time, or by a metric or opcode (instructions)"
                       : "rank by this metric or opcode (instructions)",
               [this, OfTrace](StringRef Name) -> Error {
                 ByTime = Name == "time";
                 if (ByTime && !OfTrace)
                   return makeError("only a trace has times");
                 if (ByTime)
                   return Error::success();
                 return Measure::parse(Name).moveInto(By);
               }});
    Table.add("limit", "N", "show N rows (20); 0 for all", Limit);
  }
};

} // namespace irsummary

#endif // IRSUMMARY_REPORT_RANKING_H

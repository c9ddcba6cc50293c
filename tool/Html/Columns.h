//===- Columns.h - The numbers in a page's tables ---------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_HTML_COLUMNS_H
#define IRSUMMARY_TOOL_HTML_COLUMNS_H

#include "Html/Page.h"

namespace irsummary {

/// Every metric, after the measure that ranks the rows.
class SizeColumns {
public:
  /// Leaves out the metrics that records of \p Schema lack.
  SizeColumns(const Measure &RankedBy, unsigned Schema);
  std::vector<Page::Column> headings() const;
  std::vector<int64_t> values(const Counts &C) const;

private:
  std::vector<Measure> Measures;
};

/// The measure that ranks the rows, before and after; then the change in that,
/// also as a percentage, and in each other metric that adds up.
class ChangeColumns {
public:
  ChangeColumns(const Measure &RankedBy, unsigned Schema);
  std::vector<Page::Column> headings() const;
  std::vector<int64_t> values(const Counts &Before, const Counts &After) const;

private:
  std::vector<Measure> Measures;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_HTML_COLUMNS_H

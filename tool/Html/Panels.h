//===- Panels.h - The figures and tables of a page --------------*- C++ -*-===//
//
// Each function makes the JSON that panels.js shows.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_HTML_PANELS_H
#define IRSUMMARY_TOOL_HTML_PANELS_H

#include "Model/Metrics.h"
#include "Report/Table.h"
#include "llvm/Support/JSON.h"

namespace irsummary {

/// The start of \p Text, and a line that says how much more there is.
std::string firstLines(StringRef Text);

/// Of a long table or long code, has the start, and says so.
llvm::json::Value tablePanel(const Table &T);

/// A bar for each of \p Changes, the largest first.
llvm::json::Value opcodePanel(OpcodeCounts Changes);

/// The points of a chart: how a measure rose and fell over a pipeline.
struct Course {
  struct Point {
    std::string Pass;
    int64_t Change = 0;
    std::string Remark;
    std::vector<Table::Excerpt> Code = {};
  };
  std::string Title;
  int64_t Start = 0;
  std::vector<Point> Points;
};

/// A chart of whichever of \p Courses the reader picks; at first, the first.
llvm::json::Value chartPanel(ArrayRef<Course> Courses, const Measure &Of);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_HTML_PANELS_H

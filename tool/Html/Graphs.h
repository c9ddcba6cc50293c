//===- Graphs.h - Draws the graphs of a page --------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_HTML_GRAPHS_H
#define IRSUMMARY_TOOL_HTML_GRAPHS_H

#include "Html/Page.h"
#include "Platform/Messages.h"

namespace irsummary {

struct GraphBudget {
  size_t Functions; ///< How many of the first rows get graphs.
  unsigned Seconds; ///< For all of them together.
  unsigned Jobs;
};

/// Notes in \p Log any graph that is due and cannot be drawn.
void addGraphs(Page &P, const GraphBudget &Budget, Messages &Log);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_HTML_GRAPHS_H

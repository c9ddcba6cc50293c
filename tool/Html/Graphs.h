//===- Graphs.h - Draws the graphs of a page --------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_HTML_GRAPHS_H
#define IRSUMMARY_TOOL_HTML_GRAPHS_H

#include "Html/Page.h"
#include "Platform/Messages.h"

namespace irsummary {

struct GraphBudget {
  unsigned Seconds; ///< For all of them together.
  unsigned Jobs;
};

/// Draws the functions that are covered in depth. Notes in \p Log any graph
/// that is due and cannot be drawn.
void addGraphs(Page &P, const GraphBudget &Budget, Messages &Log);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_HTML_GRAPHS_H

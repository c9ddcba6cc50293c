//===- Dot.h - A graph in Graphviz's language -------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_GRAPH_DOT_H
#define IRSUMMARY_TOOL_GRAPH_DOT_H

#include "Graph/Folding.h"
#include "Model/Summary.h"

namespace irsummary {

/// The dot text for \p G, which was folded from the body of \p S. Names from
/// the IR appear only in labels; nodes go by number.
std::string dotText(const Summary &S, const Graph &G);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_GRAPH_DOT_H

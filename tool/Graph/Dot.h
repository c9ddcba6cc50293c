//===- Dot.h - A graph in Graphviz's language -------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_GRAPH_DOT_H
#define IRSUMMARY_TOOL_GRAPH_DOT_H

#include "Graph/Folding.h"
#include "Model/Summary.h"

namespace irsummary {

/// The dot text for \p G, which was folded from the body of \p S. Names from
/// the IR appear only in labels; nodes go by number.
/// \p OldNames, if given, has for each block what it was called before a
/// change, or nothing.
std::string dotText(const Summary &S, const Graph &G,
                    ArrayRef<StringRef> OldNames = {});

} // namespace irsummary

#endif // IRSUMMARY_TOOL_GRAPH_DOT_H

//===- Dot.h - A graph in Graphviz's language -------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_DOT_H
#define IRSUMMARY_REPORT_DOT_H

#include "Model/Summary.h"
#include "Report/Graph.h"

namespace irsummary {

/// The dot text for \p G, which was folded from the body of \p S. Names from
/// the IR appear only in labels; nodes go by number.
std::string dotText(const Summary &S, const Graph &G);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_DOT_H

//===- Graphviz.h - Has Graphviz lay a graph out ----------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_GRAPH_GRAPHVIZ_H
#define IRSUMMARY_TOOL_GRAPH_GRAPHVIZ_H

#include "Support/LLVM.h"
#include <chrono>

namespace irsummary {

class Graphviz {
public:
  /// Finds the dot program, which gets \p Seconds for all that it is asked to
  /// draw from now on.
  static Expected<Graphviz> find(unsigned Seconds);

  /// The picture of \p Dot as \p Type, such as "svg". Thread-safe.
  Expected<std::string> draw(StringRef Dot, StringRef Type) const;

private:
  Graphviz(std::string Program, unsigned Seconds);
  Error checkTime() const;

  std::string Program;
  unsigned Seconds;
  std::chrono::steady_clock::time_point End;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_GRAPH_GRAPHVIZ_H

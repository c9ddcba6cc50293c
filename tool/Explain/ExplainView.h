//===- ExplainView.h - An explanation, for people and as records ----------===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_EXPLAINVIEW_H
#define IRSUMMARY_TOOL_EXPLAIN_EXPLAINVIEW_H

#include "Explain/Reproducer.h"
#include "Report/Table.h"

namespace irsummary {

struct ExplainView {
  const Lab &L;
  const Change &Real; ///< The function in the two real compiles.
  const Explanation &E;
  /// How many lines of hunks to show for each cause.
  size_t MostLines;

  std::vector<Table> tables() const;
  void writeRecords(raw_ostream &OS) const;
};

/// Says how to run \p R, which has been saved in \p Folder.
Table savedTable(const Reproducer &R, StringRef Folder);

/// The files and commands of \p R, to follow the tables in a bug report.
void printInMarkdown(raw_ostream &OS, const Reproducer &R);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_EXPLAINVIEW_H

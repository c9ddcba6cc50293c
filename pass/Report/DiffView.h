//===- DiffView.h - What changed most, and how ------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_DIFFVIEW_H
#define IRSUMMARY_REPORT_DIFFVIEW_H

#include "Compare/Diff.h"
#include "Report/Table.h"

namespace irsummary {

/// The ranked changes, then what a ranking by size hides, then with function=
/// each function in full. For people; \p Title says what was compared.
std::vector<Table> diffTables(StringRef Title, const Diff &D,
                              const Options &Opts);

/// Writes \p D in any format but HTML.
void writeDiff(raw_ostream &OS, StringRef Title, const Diff &D,
               const Options &Opts, const Style &Look);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_DIFFVIEW_H

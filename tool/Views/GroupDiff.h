//===- GroupDiff.h - How the groups of two builds differ --------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_VIEWS_GROUPDIFF_H
#define IRSUMMARY_TOOL_VIEWS_GROUPDIFF_H

#include "Compare/Diff.h"
#include "Views/Groups.h"

namespace irsummary {

/// One group on both sides. A side that lacks it has all zeros.
struct GroupChange {
  std::string Name, File;
  Counts Before = {}, After = {};
};

/// The groups whose measure differs, the largest change first.
std::vector<GroupChange> diffGroups(const Diff &D, const Grouping &How);

/// The first \p Rows of \p Changes, then the rest, then the total of \p D.
Table groupDiffTable(StringRef Title, const Diff &D, const Grouping &How,
                     ArrayRef<GroupChange> Changes, size_t Rows);

void writeRecord(raw_ostream &OS, const GroupChange &C, const Grouping &How);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_VIEWS_GROUPDIFF_H

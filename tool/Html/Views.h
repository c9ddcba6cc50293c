//===- Views.h - The pages of show, top, diff and trace ---------*- C++ -*-===//
//
// A page refers into what it was made from. It has no graphs until addGraphs()
// has drawn them.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_HTML_VIEWS_H
#define IRSUMMARY_TOOL_HTML_VIEWS_H

#include "Compare/Diff.h"
#include "Html/Page.h"
#include "Model/Trace.h"
#include "Views/Groups.h"

namespace irsummary {

/// The functions of \p B ranked, and their groups unless \p How is null.
Page topPage(StringRef Title, const Build &B, const Measure &By,
             const Grouping *How, size_t InDepth);

/// \p Rows limits the tables of the overview, and the functions covered in
/// depth.
Page diffPage(StringRef Title, const Diff &D, size_t Rows);

/// Unless \p IsWhole, the steps are those of some chosen functions.
Page tracePage(StringRef Title, ArrayRef<ModuleTrace> Traces,
               const Measure &RankedBy, size_t Rows, bool IsWhole);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_HTML_VIEWS_H

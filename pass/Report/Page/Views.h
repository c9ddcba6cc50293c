//===- Views.h - The pages of show, top, diff and trace ---------*- C++ -*-===//
//
// A page refers into what it was made from. It has no graphs yet: laying them
// out takes Graphviz, which the tool runs.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_REPORT_PAGE_VIEWS_H
#define IRSUMMARY_REPORT_PAGE_VIEWS_H

#include "Compare/Diff.h"
#include "Model/Options.h"
#include "Model/Step.h"
#include "Report/Page/Page.h"

namespace irsummary {

/// The functions of \p Modules ranked, and their groups if Opts.By says so.
Page topPage(StringRef Title, ArrayRef<ModuleSummary> Modules,
             const Options &Opts);

Page diffPage(StringRef Title, const Diff &D, const Options &Opts);

/// \p Results has what is known of the modules as the pipeline left them.
Page tracePage(StringRef Title, ArrayRef<ModuleTrace> Traces,
               ArrayRef<ModuleSummary> Results, const Options &Opts);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_PAGE_VIEWS_H

//===- TopView.h - Functions and groups, a row each -------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_TOPVIEW_H
#define IRSUMMARY_REPORT_TOPVIEW_H

#include "Model/Summary.h"
#include "Report/Table.h"

namespace irsummary {

/// Ranks the functions of \p Modules, or their groups if Opts.By says so, in
/// any format but HTML.
void writeTop(raw_ostream &OS, StringRef Title, ArrayRef<ModuleSummary> Modules,
              const Options &Opts, const Style &Look);

/// A row for every function of \p Modules, unless Opts sets a limit.
void writeBrief(raw_ostream &OS, StringRef Title,
                ArrayRef<ModuleSummary> Modules, const Options &Opts,
                const Style &Look);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_TOPVIEW_H

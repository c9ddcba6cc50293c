//===- Completeness.h - The modules that the new build lacks ----*- C++ -*-===//
//
// An incremental build compiles only some files. To a diff, the others look as
// if they had been deleted, so only the files on disk can tell.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_CHECK_COMPLETENESS_H
#define IRSUMMARY_TOOL_CHECK_COMPLETENESS_H

#include "Compare/Diff.h"

namespace irsummary {

struct MissingModule {
  const Origin *From;
  bool SourceExists; ///< False if that is unknown.
};

/// Those of \p Old whose functions are gone, though nothing shows that their
/// source is. \p NewRoot is where the names of \p New start from, if known.
std::vector<MissingModule> findMissingModules(const Diff &D,
                                              ArrayRef<ModuleSummary> Old,
                                              ArrayRef<ModuleSummary> New,
                                              StringRef NewRoot);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_COMPLETENESS_H

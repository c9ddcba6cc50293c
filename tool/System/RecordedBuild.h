//===- RecordedBuild.h - A build with the plugin in it ----------*- C++ -*-===//
//
// CCC_OVERRIDE_OPTIONS edits the command line of every clang in the build, and
// IR_SUMMARY tells the plugin what to write. clang does not pass a plugin on to
// the linker, and only lld takes one, so clang is shown an ld.lld of our own.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_SYSTEM_RECORDEDBUILD_H
#define IRSUMMARY_TOOL_SYSTEM_RECORDEDBUILD_H

#include "Model/Options.h"

namespace irsummary {

/// Runs \p Words so that each clang and lld under it leaves records in the
/// folder Opts.Output, and returns the status that a shell would. From here on,
/// signals that would end the tool are left to the build.
Expected<int> runRecordedBuild(ArrayRef<std::string> Words,
                               const Options &Opts);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_SYSTEM_RECORDEDBUILD_H

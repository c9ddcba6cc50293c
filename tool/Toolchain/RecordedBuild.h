//===- RecordedBuild.h - A build with the plugin in it ----------*- C++ -*-===//
//
// CCC_OVERRIDE_OPTIONS edits the command line of every clang in the build, and
// IR_SUMMARY tells the plugin what to write. clang does not pass a plugin on to
// the linker, and only lld takes one, so clang is shown an ld.lld of our own.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_RECORDEDBUILD_H
#define IRSUMMARY_TOOL_TOOLCHAIN_RECORDEDBUILD_H

#include "Toolchain/Toolchain.h"
#include <vector>

namespace irsummary {

struct RecordedBuild {
  std::vector<std::string> Command;
  std::string Folder; ///< For the records.
  bool Trace = false, KeepIR = false, Source = false;
};

struct BuildOutcome {
  int Status = 0; ///< As a shell would give it.
  /// Whether some link went through our ld.lld with the plugin, and whether
  /// some link could not take the plugin.
  bool LinkedWithPlugin = false, LinkedWithoutPlugin = false;
  /// Why some crates are not recorded, though the build went on; or empty.
  std::string RustFailure = {};
};

/// Runs \p Build so that each clang, lld and rustc under it leaves records. A
/// signal that would end the tool is left to the build.
Expected<BuildOutcome> runRecordedBuild(const Toolchain &Tools,
                                        const RecordedBuild &Build);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_RECORDEDBUILD_H
